import { MARK } from '../../boards/ink.ts';
import type { Grid } from '../../boards/grid.ts';
import { add, bounds, grow, heading, times, type Box } from '../../scene/geometry.ts';
import { overlay, type Picture } from '../../scene/picture.ts';
import type { Shape } from '../../scene/scene.ts';
import { line, rectangle } from '../../scene/shapes.ts';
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

function strike(grid: Grid, run: Run): Shape {
  const [from, to] = [grid.point(run[0]), grid.point(run[run.length - 1])];
  const overshoot = times(heading(from, to), 0.42);
  return line([add(from, times(overshoot, -1)), add(to, overshoot)], MARK);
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
