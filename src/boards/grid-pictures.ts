import { range } from '../base/lists.ts';
import { boxPolygon, grow, squareAround, type Box } from '../scene/geometry.ts';
import type { Picture } from '../scene/picture.ts';
import type { Shape } from '../scene/scene.ts';
import { line, rectangle } from '../scene/shapes.ts';
import { letter, type Grid } from './grid.ts';
import { boardDot, coordinate, COORDINATE_MARGIN, COORDINATE_OFFSET, MARK, RULED } from './ink.ts';

/** Ruled squares, each centered on `grid.point(cell)`. */
export function squaresPicture(grid: Grid, labeled: boolean): Picture {
  const { columns, rows } = grid;
  const frame = { x: -0.5, y: -0.5, width: columns, height: rows };
  const rules = [
    ...range(columns - 1).map((x) =>
      line(
        [
          [x + 0.5, -0.5],
          [x + 0.5, rows - 0.5],
        ],
        RULED,
      ),
    ),
    ...range(rows - 1).map((y) =>
      line(
        [
          [-0.5, y + 0.5],
          [columns - 0.5, y + 0.5],
        ],
        RULED,
      ),
    ),
  ];
  const picture = {
    box: grow(frame, 0.04),
    shapes: [...rules, rectangle(frame, { stroke: MARK })],
    spaces: grid.cells.map((cell) => boxPolygon(squareAround(grid.point(cell), 1))),
  };
  return labeled ? withCoordinates(picture, grid, frame) : picture;
}

/** Bare dots, each at `grid.point(cell)`, with `margin` left around them for marks. */
export function dotsPicture(grid: Grid, labeled: boolean, margin = 0.12): Picture {
  const box = grow({ x: 0, y: 0, width: grid.columns - 1, height: grid.rows - 1 }, margin);
  const corners = grid.cells.filter((cell) => grid.step(cell, [1, 1]) >= 0);
  const picture = {
    box,
    isLoose: true,
    shapes: grid.cells.map((cell) => boardDot(grid.point(cell))),
    spaces: corners.map((cell) =>
      boxPolygon({ x: grid.column(cell), y: grid.row(cell), width: 1, height: 1 }),
    ),
  };
  return labeled ? withCoordinates(picture, grid, grow(box, Math.max(0, 0.2 - margin))) : picture;
}

function withCoordinates(picture: Picture, grid: Grid, edge: Box): Picture {
  const coordinates: Shape[] = [
    ...range(grid.columns).map((x) => coordinate(letter(x), [x, edge.y - COORDINATE_OFFSET])),
    ...range(grid.rows).map((y) => coordinate(`${y + 1}`, [edge.x - COORDINATE_OFFSET, y])),
  ];
  const box = {
    x: edge.x - COORDINATE_MARGIN,
    y: edge.y - COORDINATE_MARGIN,
    width: edge.width + COORDINATE_MARGIN + 0.06,
    height: edge.height + COORDINATE_MARGIN + 0.06,
  };
  return { ...picture, box, shapes: [...picture.shapes, ...coordinates] };
}
