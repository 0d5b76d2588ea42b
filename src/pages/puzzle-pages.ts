import { demand } from '../base/errors.ts';
import { chunks } from '../base/lists.ts';
import { phrase } from '../base/phrase.ts';
import { row } from './block.ts';
import { flow } from './flow.ts';
import type { Run, Strip } from './flow.ts';
import type { NumberedPuzzle } from './numbered-puzzle.ts';
import type { Page, Press } from './press.ts';
import { PuzzleCard } from './puzzle-card.ts';
import { TYPE } from './style.ts';

const GAP = 3.5;

/** Each game's puzzles in cards, under a reminder of its rules. */
export function puzzlePages(press: Press, puzzles: readonly NumberedPuzzle[]): Page[] {
  const groups: NumberedPuzzle[][] = [];
  const reminderOf = ({ entry, voice }: NumberedPuzzle): string =>
    entry.id + voice.say(phrase('reminder'));
  for (const puzzle of puzzles) {
    const last = groups.at(-1);
    if (last && reminderOf(last[0]) === reminderOf(puzzle)) last.push(puzzle);
    else groups.push([puzzle]);
  }
  return flow(
    press,
    groups.map((group) => runOf(press, group)),
  );
}

function runOf(press: Press, puzzles: readonly NumberedPuzzle[]): Run {
  const [{ voice, entry }] = puzzles;
  const title = voice.say(phrase('game-puzzles'));
  const areProper = puzzles.every(({ key }) => key.winners.length === 1);
  const below = voice.paragraph([phrase('reminder'), phrase(areProper ? 'task' : 'task-open')]);
  const heading = press.header(title, { below, size: TYPE.subtitle });

  const cards = puzzles.map((puzzle) => new PuzzleCard(press, puzzle));
  const widthOf = (columns: number): number => (press.width - GAP * (columns - 1)) / columns;
  const stripOf = (inRow: readonly PuzzleCard[]): Strip => {
    if (inRow.length === 1) return inRow[0].alone(press.width);
    const strips = inRow.map((card) => card.upright(widthOf(inRow.length)));
    return {
      least: Math.max(...strips.map(({ least }) => least)),
      most: Math.max(...strips.map(({ most }) => most)),
      build: (height) =>
        row(
          strips.map((strip) => strip.build(height)),
          GAP,
        ),
    };
  };
  demand(
    cards.every(({ leastWidth }) => leastWidth <= press.width),
    `a puzzle of ${entry.id} is too wide for ${press.paper.name} paper; choose a larger one`,
  );

  // Cards stand side by side unless that leaves room for only one row of them on a page.
  const halfPage = (press.height - heading.height) / 2 - GAP;
  const fitAcross = (inRow: readonly PuzzleCard[]): boolean =>
    inRow.every(({ leastWidth }) => leastWidth <= widthOf(inRow.length)) &&
    stripOf(inRow).least <= halfPage;
  const inThrees =
    cards.length % 2 === 1 && cards.length % 3 === 0 && chunks(cards, 3).every(fitAcross);
  const rows = chunks(cards, inThrees ? 3 : 2).flatMap((inRow) =>
    fitAcross(inRow) ? [inRow] : chunks(inRow, 1),
  );
  return { heading, bookmark: title, strips: rows.map(stripOf), gap: GAP };
}
