import { memoize, range, sum } from '../../base/lists.ts';

/** The odds of a circle that is proved to meet the goal. One that is proved to miss it has 0. */
export const SURE = 1024;

/** A circle has 0 to 6 empty neighbors. */
const GAPS = 7;

/** What the number written on a turn adds to player 1's lead in the circles around it. */
export const effectOn = (turn: number): number => (turn % 2 === 0 ? turn : -turn - 1) >> 1;

/** How far the numbers still to come can move player 1's lead at a circle, in a game for two. */
export class Swings {
  /** For each count of turns taken, and each count of empty neighbors. */
  private readonly least: Int32Array;
  private readonly most: Int32Array;

  constructor(circles: number) {
    const extremes = (order: number): number[] =>
      range(circles).flatMap((taken) => {
        const effects = range(circles).map(effectOn);
        const toCome = effects.slice(taken + 1).toSorted((a, b) => order * (a - b));
        return range(GAPS).map((gaps) => sum(toCome.slice(0, gaps)));
      });
    this.least = Int32Array.from(extremes(1));
    this.most = Int32Array.from(extremes(-1));
  }

  /** The share of a circle's possible final margins that are 0 or more, out of `SURE`. */
  odds(margin: number, gaps: number, taken: number): number {
    const least = margin + this.least[GAPS * taken + gaps];
    const most = margin + this.most[GAPS * taken + gaps];
    return least >= 0 ? SURE : most < 0 ? 0 : ((SURE * (most + 1)) / (most + 1 - least)) | 0;
  }
}

export const swingsFor = memoize((circles: number) => new Swings(circles));
