import { countBits, lowestBit, WORD } from '../../base/bits.ts';
import { MoveList } from '../../engine/move-list.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import type { BlackHole } from './rules.ts';
import { effectOn, SURE, swingsFor, type Swings } from './swings.ts';

/** Sets of circles must stay small integers. */
const MOST_EMPTY = WORD - 2;

/**
 * Asks of each empty circle whether, as the black hole, it is sure to be good or bad for the mover.
 * A player with the turns to fill all but the good ones cannot be stopped. Every number is written
 * once, so positions do not recur and a table would be no use.
 */
export class HoleSearch implements Shortcuts {
  private readonly swings: Swings;
  private readonly moves = new MoveList();
  /** The circles that were empty when the search began. All else is indexed by place in here. */
  private readonly circles = new Int32Array(MOST_EMPTY);
  private readonly neighbors = new Int32Array(MOST_EMPTY);
  /** How far player 1's lead at each is beyond what player 1 needs. */
  private readonly margins = new Int32Array(MOST_EMPTY);
  /** The mover's odds at each after the next number: written elsewhere, and written beside it. */
  private readonly oddsApart = new Int32Array(MOST_EMPTY);
  private readonly oddsBeside = new Int32Array(MOST_EMPTY);

  constructor(
    private readonly state: BlackHole,
    private readonly budget: Budget,
  ) {
    this.swings = swingsFor(state.turns.count);
  }

  settle(beta: number): number | undefined {
    const { state, circles, neighbors } = this;
    if (state.turns.count - state.turnsTaken > MOST_EMPTY) return undefined;
    const needed = state.toMove === 1 ? beta : 1 - beta;
    let count = 0;
    for (let circle = 0; circle < state.turns.count; circle++) {
      if (state.turns.get(circle) > 0) continue;
      this.margins[count] = state.leadAt(circle) - needed;
      neighbors[count] = 0;
      for (let earlier = 0; earlier < count; earlier++) {
        if (!state.pyramid.neighbors[circle].includes(circles[earlier])) continue;
        neighbors[count] |= 1 << earlier;
        neighbors[earlier] |= 1 << count;
      }
      circles[count++] = circle;
    }
    return this.prevails((1 << count) - 1, state.turnsTaken + 1) ? beta : beta - 1;
  }

  /** Whether the player of this turn gets the lead that they need. */
  private prevails(empty: number, turn: number): boolean {
    if (!this.budget.spend()) return false;
    const { moves } = this;
    const start = moves.length;
    let prevails = this.winsOrListsMoves(empty, turn);
    for (let index = start; index < moves.length && !prevails && !this.budget.isSpent; index++) {
      const circle = moves.at(index);
      this.addTo(this.neighbors[circle] & empty, effectOn(turn));
      prevails = !this.prevails(empty ^ (1 << circle), turn + 1);
      this.addTo(this.neighbors[circle] & empty, -effectOn(turn));
    }
    moves.length = start;
    return prevails;
  }

  /** True if counting shows that some move wins. Otherwise lists those that it leaves in doubt. */
  private winsOrListsMoves(empty: number, turn: number): boolean {
    const { swings, neighbors, margins, oddsApart, oddsBeside, moves } = this;
    let goodApart = 0;
    let goodBeside = 0;
    let badApart = 0;
    let badBeside = 0;
    for (let rest = empty; rest !== 0; rest &= rest - 1) {
      const circle = lowestBit(rest);
      const gaps = countBits(neighbors[circle] & empty);
      const apart = swings.odds(margins[circle], gaps, turn);
      const beside =
        gaps > 0 ? swings.odds(margins[circle] + effectOn(turn), gaps - 1, turn) : apart;
      oddsApart[circle] = turn & 1 ? apart : SURE - apart;
      oddsBeside[circle] = turn & 1 ? beside : SURE - beside;
      if (oddsApart[circle] === SURE) goodApart |= 1 << circle;
      if (oddsBeside[circle] === SURE) goodBeside |= 1 << circle;
      if (oddsApart[circle] === 0) badApart |= 1 << circle;
      if (oddsBeside[circle] === 0) badBeside |= 1 << circle;
    }

    const doubtful = empty & ~(goodApart & goodBeside) & ~(badApart & badBeside);
    const laterTurns = (countBits(empty) >> 1) - 1;
    const start = moves.length;
    let idle = -1;
    for (let rest = empty; rest !== 0; rest &= rest - 1) {
      const circle = lowestBit(rest);
      const beside = neighbors[circle] & empty;
      const apart = empty ^ beside ^ (1 << circle);
      if (countBits((beside & badBeside) | (apart & badApart)) > laterTurns) continue;
      if (countBits((beside & ~goodBeside) | (apart & ~goodApart)) <= laterTurns) return true;
      // Sure circles that touch no doubtful one are all alike, but a bad one is better filled.
      if ((doubtful & ~apart) !== 0) moves.addRanked(circle, this.gain(circle, beside), start);
      else if (idle < 0 || oddsApart[circle] === 0) idle = circle;
    }
    if (idle >= 0) moves.addRanked(idle, this.gain(idle, 0), start);
    return false;
  }

  /** What filling a circle does to the sum of the mover's odds. */
  private gain(circle: number, beside: number): number {
    let gain = 0 - this.oddsApart[circle];
    for (let rest = beside; rest !== 0; rest &= rest - 1) {
      gain += this.oddsBeside[lowestBit(rest)] - this.oddsApart[lowestBit(rest)];
    }
    return gain;
  }

  private addTo(circles: number, effect: number): void {
    for (let rest = circles; rest !== 0; rest &= rest - 1) this.margins[lowestBit(rest)] += effect;
  }
}
