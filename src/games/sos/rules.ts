import { demand } from '../../base/errors.ts';
import { range } from '../../base/lists.ts';
import { WITH_DIAGONALS } from '../../boards/grid.ts';
import type { Grid } from '../../boards/grid.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { rivalOf } from '../../engine/state.ts';
import type { GameState, Move, Player } from '../../engine/state.ts';

export type Goal = 'most' | 'first';

export const S = 1;
export const O = 2;
const WORD = [S, O, S];

export const moveOf = (cell: number, letter: number): Move => 2 * cell + letter - 1;
export const cellOf = (move: Move): number => move >> 1;
export const letterOf = (move: Move): number => (move & 1) + 1;

/** Three squares side by side, where an SOS could stand. */
export type Run = readonly number[];

/** A move is a square and a letter. */
export class Sos implements GameState {
  readonly scored: boolean;
  toMove: Player = 1;
  /** For each square, `S`, `O` or 0. */
  readonly letters: Cells;
  readonly runs: readonly Run[];
  /** Player 1's, then player 2's. */
  points = [0, 0];
  filled = 0;
  /** For each move, the runs in which its letter stands in the right place. */
  private readonly runsOf: readonly (readonly Run[])[];

  constructor(
    readonly grid: Grid,
    goal: Goal,
  ) {
    this.scored = goal === 'most';
    this.letters = new Cells(grid.count, O);
    this.runs = grid.runs(WORD.length, WITH_DIAGONALS);
    demand(this.runs.length > 0, 'an SOS needs 3 squares, so make one side of "size" 3 or more');
    const runsOf = range(2 * grid.count).map((): Run[] => []);
    for (const run of this.runs) {
      run.forEach((cell, place) => runsOf[moveOf(cell, WORD[place])].push(run));
    }
    this.runsOf = runsOf;
  }

  /** How many more letters a run needs to spell SOS, or -1 if a wrong one has spoiled it. */
  lettersNeeded(run: Run): number {
    let needed = 0;
    for (let place = 0; place < WORD.length; place++) {
      const letter = this.letters.get(run[place]);
      if (letter === 0) needed++;
      else if (letter !== WORD[place]) return -1;
    }
    return needed;
  }

  spelled(): Run[] {
    return this.runs.filter((run) => this.lettersNeeded(run) === 0);
  }

  spelledBy(move: Move): Run[] {
    return this.runsOf[move].filter((run) => this.lettersNeeded(run) === 1);
  }

  /** What a move in an empty square would score. */
  pointsFor(move: Move): number {
    return this.runsNeeding(1, move);
  }

  /** Whether a move in an empty square leaves some run one letter short of an SOS. */
  setsUp(move: Move): boolean {
    return this.runsNeeding(2, move) > 0;
  }

  isOver(): boolean {
    return this.filled === this.grid.count || (!this.scored && this.banked() !== 0);
  }

  listMoves(moves: MoveList): void {
    for (let move = 0; move < this.runsOf.length; move++) {
      if (this.letters.get(cellOf(move)) === 0) moves.add(move);
    }
  }

  /** Scoring moves come first. All squares that no SOS can use only pass the turn, so one will do. */
  listSearchMoves(moves: MoveList): void {
    const start = moves.length;
    let hasPass = false;
    for (let cell = 0; cell < this.grid.count; cell++) {
      if (this.letters.get(cell) !== 0) continue;
      if (this.isUseful(moveOf(cell, S)) || this.isUseful(moveOf(cell, O))) {
        for (let move = moveOf(cell, S); move <= moveOf(cell, O); move++) {
          moves.add(move);
          if (this.pointsFor(move) > 0) moves.promote(move, start);
        }
      } else if (!hasPass) {
        moves.add(moveOf(cell, S));
        hasPass = true;
      }
    }
  }

  make(move: Move): void {
    this.award(this.pointsFor(move));
    this.letters.set(cellOf(move), letterOf(move));
    this.filled++;
  }

  unmake(move: Move): void {
    this.filled--;
    this.letters.set(cellOf(move), 0);
    this.award(-this.pointsFor(move));
  }

  scores(): number[] {
    return [...this.points];
  }

  banked(): number {
    return this.points[0] - this.points[1];
  }

  result(): number {
    return this.scored ? this.banked() : Math.sign(this.banked());
  }

  /** What is still to be won depends on the letters alone, whoever moves. */
  key(): Int32Array {
    return this.letters.words;
  }

  /** The turn changes hands only when no points do. */
  private award(points: number): void {
    if (points === 0) this.toMove = rivalOf(this.toMove);
    else this.points[this.toMove - 1] += points;
  }

  private runsNeeding(letters: number, move: Move): number {
    let count = 0;
    for (const run of this.runsOf[move]) if (this.lettersNeeded(run) === letters) count++;
    return count;
  }

  private isUseful(move: Move): boolean {
    for (const run of this.runsOf[move]) if (this.lettersNeeded(run) > 0) return true;
    return false;
  }
}
