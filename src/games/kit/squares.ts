import { phrase, type Phrase, type Value } from '../../base/phrase.ts';
import { squaresPicture } from '../../boards/grid-pictures.ts';
import type { Grid } from '../../boards/grid.ts';
import { FINE, MARK } from '../../boards/ink.ts';
import type { Point } from '../../scene/geometry.ts';
import { overlay, type Picture } from '../../scene/picture.ts';
import type { Shape } from '../../scene/scene.ts';
import { crossMark, hueOf, ringMark } from './marks.ts';
import { moveParts, readCell } from './notation.ts';

// What the games on a grid of squares have in common.

export function markedSquares(
  grid: Grid,
  labeled: boolean,
  marks: (cell: number, at: Point) => readonly Shape[],
): Picture {
  return overlay(
    squaresPicture(grid, labeled),
    grid.cells.flatMap((cell) => marks(cell, grid.point(cell))),
  );
}

/** An X for 1, an O for 2, and nothing for 0. */
export function xOrO(symbol: number, at: Point, ghost = false): Shape[] {
  if (symbol === 0) return [];
  const [size, pen] = ghost ? [0.8, FINE] : [1, MARK];
  if (symbol === 1) return crossMark(at, 0.27 * size, { ...pen, hue: hueOf(1) });
  return ringMark(at, 0.29 * size, { ...pen, hue: hueOf(2) });
}

/** A text alternative that lists what `content` finds in the squares. */
export function describeSquares(grid: Grid, content: (cell: number) => Value | undefined): Phrase {
  const marks = grid.cells.flatMap((cell) => {
    const mark = content(cell);
    return mark === undefined ? [] : [markIn(mark, grid, cell)];
  });
  return phrase('alt-squares', { columns: grid.columns, rows: grid.rows, marks });
}

/** "S in c3". */
export function markIn(mark: Value, grid: Grid, cell: number): Phrase {
  return phrase('mark-in', { mark, square: grid.name(cell) });
}

/** The square of a move such as "c3=x", and what is written in it. */
export function readWriting(
  grid: Grid,
  text: string,
  example: string,
): [cell: number, written: string] {
  const [square, written] = moveParts(text, /^([a-z]\d+)=(\w+)$/, example);
  return [readCell(grid, square), written];
}
