import { islandGenerator } from '../../boards/regions/island.ts';
import type { RegionBoard } from '../../boards/regions/region-board.ts';
import { artOf, regionPicture } from '../../boards/regions/region-picture.ts';
import type { BoardSource } from '../game.ts';
import { regionBoards } from '../kit/regions.ts';

/** About half of all islands, or more, are this narrow, so trying again soon finds one. */
const WIDEST = [
  // Two puzzles fit side by side on A4.
  { sections: 18, width: 9.4 },
  // The usual island fits A5.
  { sections: 45, width: 13.6 },
];

const anyIslands = regionBoards(islandGenerator, 'sections');

/** Passes over an island whose narrowest section would make it too wide for its page. */
export const islands: BoardSource<{ sections: number }, RegionBoard> = {
  ...anyIslands,
  generate(options, random, index) {
    const widest = WIDEST.find(({ sections }) => options.sections <= sections)?.width ?? Infinity;
    const board = anyIslands.generate(options, random, index);
    const fits = regionPicture(artOf(board)).box.width <= widest;
    return fits ? board : islands.generate(options, random, index);
  },
};
