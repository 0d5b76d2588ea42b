import { phrase } from '../../base/phrase.ts';
import { LEVELS } from '../../games/game.ts';
import { puzzlesOfCodes } from '../../jobs/answer.ts';
import { pageContextFor } from '../../jobs/page-setup.ts';
import { diagramsOf } from '../../pages/diagrams.ts';
import { numberPuzzles } from '../../pages/puzzle/numbered-puzzle.ts';
import { taskOf } from '../../pages/puzzle/puzzle-pages.ts';
import { walkthrough } from '../../pages/puzzle/walkthrough.ts';
import { renderSvg } from '../../render/svg.ts';
import type { Scene } from '../../scene/scene.ts';
import { browserHost } from './host.ts';
import type { Answer } from './protocol.ts';

/** The puzzle that a code names, with its hint, its key and its best line. */
export async function answerTo(code: string, language: string): Promise<Answer> {
  const host = browserHost(language);
  const [proved] = puzzlesOfCodes(host.catalogue, [code]);
  const context = await pageContextFor(host, { color: true });
  const [puzzle] = numberPuzzles(context.translator, [proved]);
  const { key, state, translator } = puzzle;
  const draw = (scene: Scene): string => renderSvg(scene, '', context.setup.typeface);
  const [board, keyBoard] = diagramsOf(context, [proved]).map(({ scene }) => draw(scene));
  const status = key.position.game.view.status?.(state) ?? [];
  return {
    code: proved.code,
    language: translator.language,
    title: proved.entry.title,
    stars: LEVELS.indexOf(proved.level) + 1,
    level: translator.say(phrase(`level-${proved.level}`)),
    task: [translator.paragraph([phrase('your-turn'), ...status]), taskOf([puzzle])],
    board,
    hint: key.hint && translator.rich(key.hint),
    headline: translator.say(key.headline),
    explanation: key.explanation.map((sentences) => translator.paragraph(sentences)),
    keyBoard,
    moves: walkthrough(context, puzzle).map(({ scene, ...move }) => ({
      ...move,
      board: draw(scene),
    })),
  };
}
