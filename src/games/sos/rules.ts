import { demand } from '../../base/errors.ts';
import type { Grid } from '../../boards/grid.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { rivalOf, type GameState, type Move, type Player } from '../../engine/state.ts';
import type { Run } from '../kit/xo-board.ts';
import { cellOf, letterOf, moveOf, O, otherLetter, runsOf, S, WORD } from './runs.ts';

export type Goal = 'most' | 'first';

/** More than the letters that any run can need. */
const WRONG_LETTER = WORD.length + 1;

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
  /** For each move, the numbers of the runs in which its letter stands in the right place. */
  readonly helpedBy: readonly (readonly number[])[];
  /** For each run, the right letters that it lacks, plus `WRONG_LETTER` for each wrong one. */
  private readonly lacking: Uint8Array;

  constructor(
    readonly grid: Grid,
    goal: Goal,
  ) {
    this.scored = goal === 'most';
    this.letters = new Cells(grid.count, O);
    ({ runs: this.runs, helpedBy: this.helpedBy } = runsOf(grid));
    demand(this.runs.length > 0, 'an SOS needs 3 squares, so make one side of "size" 3 or more');
    this.lacking = new Uint8Array(this.runs.length).fill(WORD.length);
  }

  /** How many more letters a run needs to spell SOS, or -1 if a wrong one has spoiled it. */
  lettersNeeded(run: number): number {
    return this.lacking[run] < WRONG_LETTER ? this.lacking[run] : -1;
  }

  /** How many of the runs that a move in an empty square helps still need this many letters. */
  runsNeeding(letters: number, move: Move): number {
    const helped = this.helpedBy[move];
    let count = 0;
    for (let index = 0; index < helped.length; index++) {
      if (this.lacking[helped[index]] === letters) count++;
    }
    return count;
  }

  spelled(): Run[] {
    return this.runs.filter((_, run) => this.lettersNeeded(run) === 0);
  }

  spelledBy(move: Move): Run[] {
    const finished = this.helpedBy[move].filter((run) => this.lettersNeeded(run) === 1);
    return finished.map((run) => this.runs[run]);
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
    for (let move = 0; move < this.helpedBy.length; move++) {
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
    this.tally(move, 1);
  }

  unmake(move: Move): void {
    this.tally(move, -1);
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

  /** Counts a letter in (1) or out (-1). */
  private tally(move: Move, change: number): void {
    const { lacking, helpedBy } = this;
    const helped = helpedBy[move];
    const spoiled = helpedBy[otherLetter(move)];
    for (let index = 0; index < helped.length; index++) lacking[helped[index]] -= change;
    for (let index = 0; index < spoiled.length; index++) {
      lacking[spoiled[index]] += change * WRONG_LETTER;
    }
    this.filled += change;
  }

  private isUseful(move: Move): boolean {
    for (const run of this.helpedBy[move]) if (this.lettersNeeded(run) > 0) return true;
    return false;
  }
}
