import { bounds, boxPolygon, grow } from '../../scene/geometry.ts';
import type { Picture } from '../../scene/picture.ts';
import type { Shape } from '../../scene/scene.ts';
import { flatten, polygon } from '../../scene/shapes.ts';
import { networkArt } from './network.ts';
import type { RegionArt, RegionBoard } from './region-board.ts';

const networks = new WeakMap<RegionBoard, RegionArt>();

export function artOf(board: RegionBoard): RegionArt {
  if (board.drawn) return board.drawn.art;
  const art = networks.get(board) ?? networkArt(board.neighbors);
  networks.set(board, art);
  return art;
}

export function regionPicture(art: RegionArt): Picture {
  const { regions, lineWidth, wash, mayTurn, behind, inFront } = art;
  const spaces = regions.map(({ outline }) => outline);
  const shapes: Shape[] = [
    ...behind,
    ...spaces.map((outline) =>
      polygon(outline, { fill: 'white', wash, stroke: { width: lineWidth } }),
    ),
    ...inFront,
  ];
  const ornaments = [...behind, ...inFront].flatMap((shape) =>
    shape.kind === 'path' ? [flatten(shape.steps)] : [],
  );
  const corners = [...spaces, ...ornaments].flatMap((points) => boxPolygon(bounds(points)));
  return { box: grow(bounds(corners), 0.07), shapes, spaces, mayTurn };
}
