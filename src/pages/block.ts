import { sum } from '../base/lists.ts';
import type { Point } from '../scene/geometry.ts';
import { printPicture } from '../scene/picture.ts';
import type { Picture } from '../scene/picture.ts';
import type { Role, SceneNode, Shape, Stroke } from '../scene/scene.ts';
import { group, line, rectangle } from '../scene/shapes.ts';
import { translate } from '../scene/transform.ts';
import { CORNER, FRAME } from './style.ts';

/** Something laid out, with its top left corner at the origin. Pages are built by nesting these. */
export interface Block {
  readonly width: number;
  readonly height: number;
  readonly nodes: readonly SceneNode[];
}

/** Where the smaller thing sits in the larger: 0 is left or top, 1 right or bottom. */
export type Align = 0 | 0.5 | 1;

export const space = (width: number, height: number): Block => ({ width, height, nodes: [] });

export const placed = (block: Block, at: Point): SceneNode[] => translate(block.nodes, at);

export function tagged(role: Role, block: Block): Block {
  return { ...block, nodes: [group(role, block.nodes)] };
}

export function decoration(width: number, height: number, shapes: readonly Shape[]): Block {
  return { width, height, nodes: [group('decoration', shapes)] };
}

export function figure(picture: Picture, scale: number, alt: string): Block {
  const node = printPicture(picture, scale, alt);
  return { width: node.box.width, height: node.box.height, nodes: [node] };
}

/** A line along the bottom of a space: to write on, or under a heading. */
export function ruled(width: number, height: number, stroke: Stroke = FRAME): Block {
  return decoration(width, height, [
    line(
      [
        [0, height],
        [width, height],
      ],
      stroke,
    ),
  ]);
}

export function stack(blocks: readonly Block[], gap = 0, align: Align = 0): Block {
  const width = Math.max(0, ...blocks.map((block) => block.width));
  let y = -gap;
  const nodes = blocks.flatMap((block) => {
    y += gap + block.height;
    return placed(block, [(width - block.width) * align, y - block.height]);
  });
  return { width, height: Math.max(0, y), nodes };
}

export function row(blocks: readonly Block[], gap = 0, align: Align = 0.5): Block {
  const height = Math.max(0, ...blocks.map((block) => block.height));
  let x = -gap;
  const nodes = blocks.flatMap((block) => {
    x += gap + block.width;
    return placed(block, [x - block.width, (height - block.height) * align]);
  });
  return { width: Math.max(0, x), height, nodes };
}

/** A row that reaches from one side of `width` to the other. */
export function spread(blocks: readonly Block[], width: number, align: Align = 0.5): Block {
  const spare = width - sum(blocks.map((block) => block.width));
  return row(blocks, spare / Math.max(1, blocks.length - 1), align);
}

/** As many rows as the blocks need to stay within `width`. */
export function wrapped(
  blocks: readonly Block[],
  width: number,
  gap: number,
  align: Align = 0,
): Block {
  const rows: Block[][] = [];
  let used = Infinity;
  for (const block of blocks) {
    used += gap + block.width;
    if (used > width + 1e-6) {
      rows.push([]);
      used = block.width;
    }
    rows[rows.length - 1].push(block);
  }
  return stack(
    rows.map((each) => row(each, gap)),
    Math.min(gap, 1.5),
    align,
  );
}

export function inBox(
  block: Block,
  width: number,
  height: number,
  across: Align = 0.5,
  down: Align = 0.5,
): Block {
  const nodes = placed(block, [(width - block.width) * across, (height - block.height) * down]);
  return { width, height, nodes };
}

export function framed(
  block: Block,
  [across, down]: Point,
  stroke: Stroke = FRAME,
  corner = CORNER,
): Block {
  const [width, height] = [block.width + 2 * across, block.height + 2 * down];
  const frame = rectangle({ x: 0, y: 0, width, height }, { stroke }, Math.min(corner, height / 2));
  return { width, height, nodes: [group('decoration', [frame]), ...placed(block, [across, down])] };
}
