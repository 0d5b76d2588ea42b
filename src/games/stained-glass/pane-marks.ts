import type { Point } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { label } from '../../scene/shapes.ts';
import type { Side } from '../ideas.ts';
import { otherSide, tag } from '../kit/annotations.ts';
import { crossMark } from '../kit/marks.ts';
import { markSpot, regionOf } from '../kit/region-view.ts';
import type { Count } from './counting.ts';
import type { Glass } from './rules.ts';

/** A mark fills this share of the room in a small pane, and has this radius in a large one. */
const MARK = { share: 0.72, largest: 0.42 };

const middle = ({ board }: Glass, pane: number): Point => regionOf(board, pane).center;

export const tagged = (
  state: Glass,
  panes: readonly number[],
  text: string | number,
  side: Side,
): Shape[] =>
  panes.flatMap((pane) => {
    const { center, radius } = regionOf(state.board, pane);
    return tag(text, center, side, Math.min(MARK.largest, MARK.share * radius));
  });

export const countMarks = (state: Glass, { saved, groups }: Count, winner: Side): Shape[] => [
  ...saved.flatMap((pane, index) => tagged(state, [pane], index + 1, winner)),
  ...groups.flatMap((group, index) => tagged(state, group, index + 1, otherSide(winner))),
];

/** Shared panes are nobody's, so their mark has no black or white circle. */
export const pairMarks = (state: Glass, pair: readonly number[]): Shape[] =>
  pair.map((pane) => label('=', middle(state, pane), 0.9, { bold: true }));

/** Each leaves room for its pane's number. */
export const crosses = ({ board }: Glass, panes: readonly number[]): Shape[] =>
  panes.flatMap((pane) => crossMark(markSpot(regionOf(board, pane)), 0.17));
