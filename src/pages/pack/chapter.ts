import { minBy } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import type { Choice } from '../../catalogue/choices.ts';
import { panelsOf, rulesRun } from '../game/rules-block.ts';
import { stack } from '../layout/block.ts';
import { flow } from '../layout/flow.ts';
import type { Page, Press } from '../layout/press.ts';
import { ACCENT } from '../layout/style.ts';
import type { CrossReferences, NumberedPuzzle } from '../puzzle/numbered-puzzle.ts';
import { puzzleRuns } from '../puzzle/puzzle-pages.ts';
import { gameLine } from './contents.ts';
import type { ContentsLine } from './contents.ts';

/** A game's rules, and then its puzzles. Boards fill the gaps, for trying a puzzle's idea. */
export function chapterPages(
  press: Press,
  choice: Choice,
  number: number,
  puzzles: readonly NumberedPuzzle[],
  crossReferences: CrossReferences,
): { pages: (Page & { fillWith: readonly Choice[] })[]; line: ContentsLine } {
  const label = press.type.text(press.voice.rich(phrase('chapter', { number })), {
    size: 'caption',
    bold: true,
    hue: ACCENT,
  });
  const panels = panelsOf(choice);
  const cards = puzzleRuns(press, puzzles, { crossReferences }).map((run) => ({
    ...run,
    bookmark: undefined,
  }));
  // Variations and head starts are for two players, and a reader may be alone.
  const runs = press.style.rules.toReversed().map((style) => {
    const rules = rulesRun(press, choice, panels, style, ['mixUp', 'tip']);
    return { ...rules, heading: stack([label, rules.heading]) };
  });
  // The roomiest rules that cost no page.
  const pages = minBy(
    runs.map((rules) => ({ own: flow(press, [rules]), all: flow(press, [rules, ...cards]) })),
    ({ own, all }) => own.length + all.length,
  ).all;

  const line = gameLine(press, choice);
  const span = {
    count: puzzles.length,
    from: puzzles[0]?.number ?? 0,
    to: puzzles.at(-1)?.number ?? 0,
  };
  return {
    pages: pages.map((page) => ({ ...page, fillWith: [choice] })),
    line: { ...line, about: [line.about[0], press.voice.rich(phrase('chapter-about', span))] },
  };
}
