import { sum } from '../../base/lists.ts';
import { add, type Point } from '../../scene/geometry.ts';
import type { Paint, Role, SceneNode, Shape, Stroke } from '../../scene/scene.ts';
import { group, line, rectangle } from '../../scene/shapes.ts';
import { translate } from '../../scene/transform.ts';
import { CORNER, FRAME } from './style.ts';

/** Something with a size and no place yet. Pages are built by nesting these. */
export interface Block {
  readonly width: number;
  readonly height: number;
  /** Draws it with its top left corner there. A layout that is only measured is never drawn. */
  at(corner: Point): SceneNode[];
}

/** Where the smaller thing sits in the larger: 0 is left or top, 1 right or bottom. */
export type Align = 0 | 0.5 | 1;

export function blockOf(width: number, height: number, ...nodes: SceneNode[]): Block {
  return { width, height, at: (corner) => translate(nodes, corner) };
}

function nest(width: number, height: number, parts: readonly (readonly [Block, Point])[]): Block {
  return {
    width,
    height,
    at: (corner) => parts.flatMap(([part, offset]) => part.at(add(corner, offset))),
  };
}

export const space = (width: number, height: number): Block => blockOf(width, height);

export function tagged(role: Role, block: Block): Block {
  return { ...block, at: (corner) => [group(role, block.at(corner))] };
}

export function decoration(width: number, height: number, shapes: readonly Shape[]): Block {
  return blockOf(width, height, group('decoration', shapes));
}

/** A block that is made only when it is drawn, and then forgotten. */
export function deferred(width: number, height: number, make: () => Block): Block {
  return { width, height, at: (corner) => make().at(corner) };
}

/** This many blocks of text take little memory. A long book has many more. */
const MOST_KEPT = 1500;

/** Makes blocks that are kept, or once there are many, measured and made again to be drawn. */
export function blockKeeper(): (make: () => Block) => Block {
  let made = 0;
  return (make) => {
    const block = make();
    return made++ < MOST_KEPT ? block : deferred(block.width, block.height, make);
  };
}

export function layered(under: Block, over: Block): Block {
  return { ...under, at: (corner) => [...under.at(corner), ...over.at(corner)] };
}

/** A line along the bottom of a space: to write on, or under a heading. */
export function ruled(width: number, height: number, stroke: Stroke = FRAME): Block {
  const [left, right]: Point[] = [
    [0, height],
    [width, height],
  ];
  return decoration(width, height, [line([left, right], stroke)]);
}

export function stack(blocks: readonly Block[], gap = 0, align: Align = 0): Block {
  const width = Math.max(0, ...blocks.map((block) => block.width));
  let y = -gap;
  const parts = blocks.map((block): [Block, Point] => {
    y += gap + block.height;
    return [block, [(width - block.width) * align, y - block.height]];
  });
  return nest(width, Math.max(0, y), parts);
}

export function row(blocks: readonly Block[], gap = 0, align: Align = 0.5): Block {
  const height = Math.max(0, ...blocks.map((block) => block.height));
  let x = -gap;
  const parts = blocks.map((block): [Block, Point] => {
    x += gap + block.width;
    return [block, [x - block.width, (height - block.height) * align]];
  });
  return nest(Math.max(0, x), height, parts);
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

export function inBox(block: Block, width: number, height: number, across: Align = 0.5): Block {
  return nest(width, height, [
    [block, [(width - block.width) * across, (height - block.height) / 2]],
  ]);
}

export function framed(
  block: Block,
  padding: Point,
  {
    stroke = FRAME,
    corner = CORNER,
    wash,
  }: Pick<Paint, 'stroke' | 'wash'> & { corner?: number } = {},
): Block {
  const [width, height] = [block.width + 2 * padding[0], block.height + 2 * padding[1]];
  const frame = rectangle(
    { x: 0, y: 0, width, height },
    { stroke, wash },
    Math.min(corner, height / 2),
  );
  return nest(width, height, [
    [decoration(width, height, [frame]), [0, 0]],
    [block, padding],
  ]);
}
