import { countBits, lowestBit } from '../../base/bits.ts';
import { MoveList } from '../../engine/move-list.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import { rivalOf } from '../../engine/state.ts';
import { Verdicts } from '../../engine/verdicts.ts';
import { Subgraph } from '../kit/subgraph.ts';
import type { Grapes } from './rules.ts';

/**
 * Searches only the grapes that are within reach. Once the players are walled apart the game is
 * two separate walks, and the mover wins by having the longer one.
 */
export class GrapesSearch implements Shortcuts {
  private readonly grapes: Subgraph;
  private readonly verdicts: Verdicts;
  private readonly moves = new MoveList();

  constructor(
    private readonly state: Grapes,
    private readonly budget: Budget,
  ) {
    this.verdicts = new Verdicts(budget);
    this.grapes = new Subgraph(state.neighbors, this.isFree, () => this.verdicts.clear());
  }

  settle(): number | undefined {
    const { state, grapes } = this;
    if (!state.arePlaced || !grapes.cover()) return undefined;
    const free = grapes.setOf(this.isFree);
    const mine = grapes.setAmong(state.neighbors[state.places[state.toMove]]);
    const theirs = grapes.setAmong(state.neighbors[state.places[rivalOf(state.toMove)]]);
    return this.wins(free, mine & free, theirs & free) ? 1 : -1;
  }

  /** The solver itself searches the placing, and tries the most promising grapes first. */
  listMoves(moves: MoveList): void {
    const { state, grapes } = this;
    if (state.arePlaced || !grapes.cover()) return state.listMoves(moves);
    const start = moves.length;
    for (let grape = 0; grape < state.neighbors.length; grape++) {
      if (state.isFree(grape)) moves.addRanked(grape, this.promiseOfPlace(grape), start);
    }
  }

  private readonly isFree = (grape: number): boolean => this.state.isFree(grape);

  private promiseOfPlace(grape: number): number {
    const { state, grapes } = this;
    const mine = grapes.setAmong(state.neighbors[grape]);
    if (state.toMove === 1) return countBits(mine) + countBits(grapes.nextTo(mine));
    const theirs = grapes.setAmong(state.neighbors[state.places[1]]);
    return 0 - this.groundLead(grapes.setOf(this.isFree) & ~grapes.setAmong([grape]), theirs, mine);
  }

  /** `mine` and `theirs` are the grapes that each can hop to next. Where they stand is no matter. */
  private wins(free: number, mine: number, theirs: number): boolean {
    const { grapes, moves } = this;
    if (!this.budget.spend() || mine === 0) return false;
    if (theirs === 0) return true;
    const myGround = grapes.reach(mine, free);
    const theirGround = grapes.reach(theirs, free);
    if ((myGround & theirGround) === 0) return this.outwalks(mine, myGround, theirs, theirGround);

    const ground = myGround | theirGround;
    const known = this.verdicts.get(ground, mine, theirs);
    if (known !== undefined) return known;

    const start = moves.length;
    for (let rest = mine; rest !== 0; rest &= rest - 1) {
      const grape = lowestBit(rest);
      moves.addRanked(
        grape,
        this.groundLead(ground ^ (1 << grape), grapes.around[grape], theirs),
        start,
      );
    }
    let wins = false;
    for (let index = start; index < moves.length && !wins; index++) {
      const grape = moves.at(index);
      const left = ground ^ (1 << grape);
      wins = !this.wins(left, theirs & left, grapes.around[grape] & left);
    }
    moves.length = start;
    return this.verdicts.set(ground, mine, theirs, wins);
  }

  /** How many more grapes I reach first than the rival does, who hops next. It is only a guess. */
  private groundLead(free: number, mine: number, theirs: number): number {
    let lead = 0;
    while (((mine | theirs) & free) !== 0) {
      theirs &= free;
      mine &= free & ~theirs;
      free ^= mine | theirs;
      lead += countBits(mine) - countBits(theirs);
      mine = this.grapes.nextTo(mine);
      theirs = this.grapes.nextTo(theirs);
    }
    return lead;
  }

  /** Measures the walk on the smaller ground, and asks of the other only whether it is enough. */
  private outwalks(mine: number, myGround: number, theirs: number, theirGround: number): boolean {
    const myMost = countBits(myGround);
    const theirMost = countBits(theirGround);
    if (myMost <= theirMost) {
      const hops = this.walk(mine, myGround, 0, myMost);
      return this.walk(theirs, theirGround, hops - 1, hops) < hops;
    }
    const hops = this.walk(theirs, theirGround, 0, theirMost);
    return this.walk(mine, myGround, hops, hops + 1) > hops;
  }

  /** The hops in the longest walk that begins on one of `firsts`, kept within `least` and `most`. */
  private walk(firsts: number, free: number, least: number, most: number): number {
    if (most <= 0 || !this.budget.spend()) return most;
    const ground = this.grapes.reach(firsts, free);
    const enough = Math.min(most, countBits(ground));
    let longest = Math.max(least, 0);
    for (let rest = firsts & free; rest !== 0 && longest < enough; rest &= rest - 1) {
      const grape = lowestBit(rest);
      longest =
        1 + this.walk(this.grapes.around[grape], ground ^ (1 << grape), longest - 1, enough - 1);
    }
    return longest;
  }
}
