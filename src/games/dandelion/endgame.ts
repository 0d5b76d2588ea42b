import { countBits, lowestBit } from '../../base/bits.ts';
import { MoveList } from '../../engine/move-list.ts';
import type { Budget } from '../../engine/shortcuts.ts';
import { Doubts } from './doubts.ts';
import { bearingsOf, hasTwoOrMore, opposite, ROUNDS, WINDS, type Meadow } from './meadow.ts';

/**
 * A search that follows only the squares in doubt. A square is at risk from a wind if it would stay
 * empty were that the wind never blown. Rounds are named by the flowers `left`, one fewer than the
 * `winds`.
 */
export class Endgame {
  private readonly doubts: Doubts;
  private readonly bearings: readonly Uint8Array[];
  /** For each round and wind, the squares at risk. */
  private readonly risks = new Int32Array((ROUNDS + 1) * WINDS);
  /** For each round, the square that was planted and the wind that then blew. */
  private readonly planted = new Uint8Array(ROUNDS + 1);
  private readonly blown = new Uint8Array(ROUNDS + 1);
  private readonly moves = new MoveList();

  constructor(
    private readonly meadow: Meadow,
    private readonly budget: Budget,
  ) {
    this.doubts = new Doubts(meadow);
    this.bearings = bearingsOf(meadow.grid);
  }

  /** The value for the Dandelions, who are to move. A loss on some of the squares is a loss on all. */
  value(): number | undefined {
    const { flowersLeft, windsLeft } = this.meadow;
    this.doubts.survey();
    this.risks.set(this.doubts.risks, flowersLeft * WINDS);
    if (!this.dandelionsWin(flowersLeft, windsLeft)) return -1;
    return this.doubts.isComplete ? 1 : undefined;
  }

  private dandelionsWin(left: number, winds: number): boolean {
    const { moves } = this;
    if (!this.budget.spend()) return false;
    const start = moves.length;
    let isWon = this.hasFlowersForAll(left, winds);
    if (!isWon) this.listPlantings(left, winds);
    for (let index = start; index < moves.length && !isWon; index++) {
      isWon = this.plant(moves.at(index), left, winds) === 0 || !this.windWins(left, winds);
    }
    moves.length = start;
    return isWon;
  }

  /** The gusts that would be the least use to hold back are tried first. */
  private windWins(left: number, winds: number): boolean {
    const { moves } = this;
    if (left === 1) return true;
    const start = moves.length;
    for (let rest = winds; rest !== 0; rest &= rest - 1) {
      const wind = lowestBit(rest);
      moves.addRanked(wind, -countBits(this.risks[(left - 1) * WINDS + wind]), start);
    }
    let isWon = false;
    for (let index = start; index < moves.length && !isWon; index++) {
      this.blown[left] = moves.at(index);
      isWon = !this.dandelionsWin(left - 1, winds ^ (1 << moves.at(index)));
    }
    moves.length = start;
    return isWon;
  }

  private hasFlowersForAll(left: number, winds: number): boolean {
    let squares = 0;
    for (let rest = winds; rest !== 0; rest &= rest - 1) {
      squares |= this.risks[left * WINDS + lowestBit(rest)];
    }
    return countBits(squares) <= left;
  }

  /**
   * The last flower must leave nothing at risk. The one before must leave at most one square at
   * risk from a wind if the other two cross, since either could be the only one to carry the last.
   */
  private listPlantings(left: number, winds: number): void {
    const { moves, doubts } = this;
    const start = moves.length;
    const skipped = this.hardestWind(left, winds);
    const needed = left > 2 ? 0 : this.risks[left * WINDS + skipped];
    const carriers = winds & ~(1 << skipped);
    const one = lowestBit(carriers);
    const other = 31 - Math.clz32(carriers);
    for (let index = 0; index < doubts.spotCount; index++) {
      const cell = doubts.spots[index];
      const missed =
        needed & ~doubts.reach[cell * WINDS + one] & ~doubts.reach[cell * WINDS + other];
      if ((left === 1 ? missed !== 0 : hasTwoOrMore(missed)) || !this.isFree(cell, left)) continue;
      moves.addRanked(cell, -this.plant(cell, left, winds), start);
    }
  }

  /** Among the winds that do not leave two opposite ones, that with the most squares at risk. */
  private hardestWind(left: number, winds: number): number {
    let hardest = 0;
    let most = -1;
    for (let rest = winds; rest !== 0; rest &= rest - 1) {
      const wind = lowestBit(rest);
      const others = winds ^ (1 << wind);
      const count = countBits(this.risks[left * WINDS + wind]);
      if (count <= most || others & (1 << opposite(lowestBit(others)))) continue;
      hardest = wind;
      most = count;
    }
    return hardest;
  }

  /** Returns how many risks remain. */
  private plant(cell: number, left: number, winds: number): number {
    const { risks } = this;
    const { reach } = this.doubts;
    let once = 0;
    let twice = 0;
    for (let rest = winds; rest !== 0; rest &= rest - 1) {
      const squares = reach[cell * WINDS + lowestBit(rest)];
      twice |= once & squares;
      once |= squares;
    }
    let count = 0;
    for (let rest = winds; rest !== 0; rest &= rest - 1) {
      const wind = lowestBit(rest);
      const filled = twice | (once ^ reach[cell * WINDS + wind]);
      risks[(left - 1) * WINDS + wind] = risks[left * WINDS + wind] & ~filled;
      count += countBits(risks[(left - 1) * WINDS + wind]);
    }
    this.planted[left] = cell;
    return count;
  }

  /** Whether a square that could be planted when the search began still can. */
  private isFree(cell: number, left: number): boolean {
    const { meadow, planted, blown } = this;
    let exposure = this.doubts.exposures[cell];
    for (let round = this.doubts.flowersLeft; round > left; round--) {
      exposure |= this.bearings[planted[round]][cell];
      const isSeeded = (exposure & (1 << blown[round])) !== 0;
      if (planted[round] === cell || (isSeeded && !meadow.plantsOnSeeds)) return false;
    }
    return true;
  }
}
