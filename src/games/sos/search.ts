import { WORD as BITS } from '../../base/bits.ts';
import type { MoveList } from '../../engine/move-list.ts';
import type { Shortcuts } from '../../engine/shortcuts.ts';
import { leadOf } from '../../engine/state.ts';
import type { Sos } from './rules.ts';
import { moveOf, O, otherLetter, S } from './runs.ts';
import { NONE, Survey } from './survey.ts';

/** In a move's rank, a point outweighs the number of live runs through its square. */
const POINT = 16;

/** Looks only at the runs that could still spell SOS. */
export class RunSearch implements Shortcuts {
  private readonly survey: Survey;
  private readonly unpaired: Int32Array;

  constructor(private readonly state: Sos) {
    this.survey = new Survey(state);
    this.unpaired = new Int32Array(Math.ceil(state.runs.length / BITS));
  }

  /** Two passes cancel, since whoever is content without them can answer one with the other. */
  key(): Int32Array {
    this.survey.catchUp();
    return this.survey.key;
  }

  settle(beta: number): number | undefined {
    const { state, survey } = this;
    survey.catchUp();
    const banked = leadOf(state.toMove, state.banked());
    const possible = survey.liveRuns - this.countClashes();
    const most = state.scored ? possible : Math.min(possible, 1);
    // A windfall can be taken, or spoiled to pass the turn, and one of the two gains half of it.
    const points = survey.windfalls > 0 ? state.pointsFor(survey.richestWindfall) : 0;
    const least = points > 0 ? Math.min(most, (points + 1) >> 1) : 0 - most;
    if (banked + least >= beta) return banked + least;
    return banked + most < beta ? banked + most : undefined;
  }

  /**
   * Points first, then quiet moves, then gifts. A windfall is never left to the rival, and only the
   * last one is worth spoiling.
   */
  listMoves(moves: MoveList): void {
    const { state, survey } = this;
    survey.catchUp();
    const windfall = survey.richestWindfall;
    if (survey.windfalls > 1) return moves.add(windfall);
    const start = moves.length;
    for (let index = 0; index < survey.squareCount; index++) {
      const cell = survey.squares[index];
      for (let move = moveOf(cell, S); move <= moveOf(cell, O); move++) {
        const points = state.pointsFor(move);
        if (points === 0 && windfall !== NONE && move !== otherLetter(windfall)) continue;
        const gain = points > 0 ? points : 0 - state.runsNeeding(2, move);
        moves.addRanked(move, POINT * gain + survey.uses[cell], start);
      }
    }
    if (survey.pass !== NONE && windfall === NONE) moves.addRanked(survey.pass, 0, start);
  }

  /** Pairs off live runs that need different letters in one square. One of each pair must fail. */
  private countClashes(): number {
    const { survey, unpaired } = this;
    const { helpedBy } = this.state;
    for (let word = 0; word < unpaired.length; word++) unpaired[word] = survey.key[word];
    let clashes = 0;
    for (let index = 0; index < survey.squareCount; index++) {
      const withS = helpedBy[moveOf(survey.squares[index], S)];
      const withO = helpedBy[moveOf(survey.squares[index], O)];
      for (let s = 0, o = 0; s < withS.length && o < withO.length;) {
        if ((unpaired[withO[o] >> 5] & (1 << withO[o])) === 0) o++;
        else if ((unpaired[withS[s] >> 5] & (1 << withS[s])) === 0) s++;
        else {
          unpaired[withO[o] >> 5] ^= 1 << withO[o];
          unpaired[withS[s] >> 5] ^= 1 << withS[s];
          clashes++;
        }
      }
    }
    return clashes;
  }
}
