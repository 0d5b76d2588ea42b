import { range } from '../../base/lists.ts';
import type { Scene, SceneNode } from '../../scene/scene.ts';
import { translate } from '../../scene/transform.ts';
import { FLIPS } from './paper.ts';

/** The left and right page of each side, counted from 1: eight pages go 8-1, 2-7, 6-3, 4-5. */
export function foldingOrder(count: number): [left: number, right: number][] {
  if (count % 4 !== 0) throw new Error(`a booklet cannot have ${count} pages`);
  return range(count / 2).map((side) =>
    side % 2 === 0 ? [count - side, side + 1] : [side + 1, count - side],
  );
}

/** The side that a page of a booklet is printed on. Both are counted from 1. */
export const sideOf = (page: number, count: number): number => Math.min(page, count + 1 - page);

/** Two pages to a side, at their own size. */
export function impose(pages: readonly Scene[], flip: (typeof FLIPS)[number]): Scene[] {
  const relinked = (node: SceneNode): SceneNode => {
    if (node.kind === 'link') return { ...node, page: sideOf(node.page, pages.length) };
    return node.kind === 'group' ? { ...node, children: node.children.map(relinked) } : node;
  };
  return foldingOrder(pages.length).map((numbers, side) => {
    const [left, right] = numbers.map((number) => pages[number - 1]);
    return {
      width: 2 * left.width,
      height: left.height,
      bookmarks: [...(left.bookmarks ?? []), ...(right.bookmarks ?? [])],
      folded: numbers.map((number) => ({ number, page: pages[number - 1] })),
      inColor: left.inColor,
      isUpsideDown: flip === 'long' && side % 2 === 1,
      get nodes() {
        return [...left.nodes, ...translate(right.nodes, [left.width, 0])].map(relinked);
      },
    };
  });
}
