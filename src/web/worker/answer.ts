import { phrase } from '../../base/phrase.ts';
import { LEVELS } from '../../games/game.ts';
import { puzzlesOfCodes } from '../../orders/answers.ts';
import { openPress } from '../../orders/opening.ts';
import { diagramsOf } from '../../pages/diagrams.ts';
import { numberPuzzles } from '../../pages/puzzle/numbered-puzzle.ts';
import { taskOf } from '../../pages/puzzle/puzzle-pages.ts';
import { walkthrough } from '../../pages/puzzle/walkthrough.ts';
import { renderSvg } from '../../render/svg.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Answer } from './protocol.ts';
import { bundledWorkshop } from './workshop.ts';

/** The puzzle that a code names, with its hint, its key and its best line. */
export async function answerTo(code: string, language: string): Promise<Answer> {
  const shop = bundledWorkshop(language);
  const [proved] = puzzlesOfCodes(shop.catalogue, [code]);
  const press = await openPress(shop, { color: true });
  const [puzzle] = numberPuzzles(press.voice, [proved]);
  const { key, state, voice } = puzzle;
  const draw = (scene: Scene): string => renderSvg(scene, '', press.setup.typeface);
  const [board, keyBoard] = diagramsOf(press, [proved]).map(({ scene }) => draw(scene));
  const status = key.position.game.view.status?.(state) ?? [];
  return {
    code: proved.code,
    language: voice.language,
    title: proved.entry.title,
    stars: LEVELS.indexOf(proved.level) + 1,
    level: voice.say(phrase(`level-${proved.level}`)),
    task: [voice.paragraph([phrase('your-turn'), ...status]), taskOf([puzzle])],
    board,
    hint: key.hint && voice.rich(key.hint),
    headline: voice.say(key.headline),
    explanation: key.explanation.map((sentences) => voice.paragraph(sentences)),
    keyBoard,
    moves: walkthrough(press, puzzle).map(({ scene, ...move }) => ({
      ...move,
      board: draw(scene),
    })),
  };
}
