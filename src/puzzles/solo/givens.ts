import { DigitReader, DigitWriter } from '../../base/digits.ts';
import { range } from '../../base/lists.ts';
import { BLANK, CLOSED, type Clues } from './rule.ts';

// A puzzle's givens are the digits of one number, which holds: its rows, its colors,
// its largest clue, whether a space is closed, and then each space. Printed codes hold them,
// so this must never change.

const BASE = 8n;

const MOST_ROWS = 10;
const LARGEST_CLUE = 9999;

/** What a space holds, by its digit. A clue's number follows. */
const CLUE = 1;
const CONTENTS = [BLANK, CLUE, CLOSED];

export interface SoloGivens extends Clues {
  /** The height of a board that the game's options do not settle; otherwise 0. */
  readonly rows: number;
}

export function packGivens({ rows, colors, clues }: SoloGivens): number[] {
  const digits = new DigitWriter();
  const largest = Math.max(0, ...clues);
  const hasClosed = Number(clues.includes(CLOSED));
  for (const number of [rows, colors, largest]) digits.number(number);
  digits.digit(hasClosed, 2);
  for (const clue of clues) {
    digits.digit(CONTENTS.indexOf(clue < 0 ? clue : CLUE), 2 + hasClosed);
    if (clue >= 0) digits.digit(clue, largest + 1);
  }
  const givens: number[] = [];
  for (let rest = digits.value; rest > 0n; rest /= BASE) givens.push(Number(rest % BASE));
  return givens;
}

/** `countFor` tells how many spaces there are. Undefined for digits that `packGivens` would not write. */
export function unpackGivens(
  givens: readonly number[],
  countFor: (rows: number) => number,
): SoloGivens | undefined {
  const digits = new DigitReader(givens.reduceRight((all, one) => all * BASE + BigInt(one), 0n));
  const [rows, colors, largest] = range(3).map(() => digits.number());
  if (rows > MOST_ROWS || largest > LARGEST_CLUE) return undefined;
  const hasClosed = digits.digit(2);
  const clues = range(countFor(rows)).map(() => {
    const content = CONTENTS[digits.digit(2 + hasClosed)];
    return content === CLUE ? digits.digit(largest + 1) : content;
  });
  const unpacked = { rows, colors, clues };
  return packGivens(unpacked).join() === givens.join() ? unpacked : undefined;
}
