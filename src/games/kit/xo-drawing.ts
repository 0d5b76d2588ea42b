import { MARK, RULED } from '../../boards/ink.ts';
import type { Grid } from '../../boards/grid.ts';
import {
  add,
  bounds,
  grow,
  heading,
  sample,
  sideways,
  sine,
  times,
  type Box,
  type Point,
} from '../../scene/geometry.ts';
import { overlay, type Picture } from '../../scene/picture.ts';
import type { Shape } from '../../scene/scene.ts';
import { line, polygon, rectangle } from '../../scene/shapes.ts';
import type { Trace } from '../game.ts';
import { squareTrace } from './marks.ts';
import { markedSquares, xOrO } from './squares.ts';
import type { Run, XOBoard } from './xo-board.ts';

/** The grid and its symbols, with a winning line struck through. */
export function symbolsPicture(board: XOBoard, labeled: boolean): Picture {
  const { grid, marks } = board;
  return overlay(
    markedSquares(grid, labeled, (cell, at) => xOrO(marks.get(cell), at)),
    board.completeRuns().map((run) => strike(grid, run)),
  );
}

export function strike(grid: Grid, run: Run): Shape {
  const [from, to] = [grid.point(run[0]), grid.point(run[run.length - 1])];
  const overshoot = times(heading(from, to), 0.42);
  return line([add(from, times(overshoot, -1)), add(to, overshoot)], MARK);
}

/** Rings a run, as in a word search, so that its symbols can still be read. */
export function loop(grid: Grid, run: Run): Shape {
  const [first, last] = [grid.point(run[0]), grid.point(run[run.length - 1])];
  const bend = (end: Point, from: Point): Point[] => {
    const out = times(heading(from, end), 0.41);
    return sample(12, (share) =>
      add(end, add(times(sideways(out), sine(0.25 + share / 2)), times(out, sine(share / 2)))),
    );
  };
  return polygon([...bend(first, last), ...bend(last, first)], { stroke: RULED });
}

export function symbolTrace(grid: Grid, cell: number, symbol: number): Trace {
  return squareTrace(grid.point(cell), xOrO(symbol, grid.point(cell), true));
}

export function boxAround(grid: Grid, cells: readonly number[]): Box {
  return grow(bounds(cells.map((cell) => grid.point(cell))), 0.5);
}

/** Fences in the squares where the next mark must go. White beneath parts it from the rules. */
export function dashedFrame(box: Box): Shape[] {
  return [
    rectangle(box, { stroke: { width: 4.8, ink: 'white' } }),
    rectangle(box, { stroke: { width: 4.8, dash: 'dashed' } }),
  ];
}
