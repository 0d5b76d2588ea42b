import { UserError } from '../../base/errors.ts';
import { range, sortBy } from '../../base/lists.ts';
import type { Pyramid } from '../../boards/pyramid.ts';
import { Cells } from '../../engine/cells.ts';
import type { MoveList } from '../../engine/move-list.ts';
import { signOf, type GameState, type Move, type Player } from '../../engine/state.ts';

/** The last number that each player writes. Refuses a pyramid that cannot be shared equally. */
export function highestNumber(levels: number, players: number): number {
  const share = (height: number): number => ((height * (height + 1)) / 2 - 1) / players;
  if (Number.isInteger(share(levels))) return share(levels);
  const fitting = range(15).filter((height) => height > 1 && Number.isInteger(share(height)));
  throw new UserError(
    `${players} players cannot share the circles of ${levels} levels equally; ` +
      `use levels ${fitting.join(', ')}`,
  );
}

/** A move is the number of a circle. */
export class BlackHole implements GameState {
  readonly scored = true;
  readonly highest: number;
  /** For each circle, the turn on which it was filled, from 1, or 0. */
  readonly turns: Cells;
  turnsTaken = 0;

  constructor(
    readonly pyramid: Pyramid,
    readonly players: number,
  ) {
    this.highest = highestNumber(pyramid.levels, players);
    this.turns = new Cells(pyramid.circles.length, pyramid.circles.length);
  }

  get toMove(): Player {
    return this.writerOn(this.turnsTaken + 1);
  }

  writerOn(turn: number): Player {
    return (((turn - 1) % this.players) + 1) as Player;
  }

  numberOn(turn: number): number {
    return Math.ceil(turn / this.players);
  }

  emptyCircles(): number[] {
    return this.pyramid.circles.filter((circle) => this.turns.get(circle) === 0);
  }

  /** Each player's sum around a circle. */
  sumsAround(circle: number): number[] {
    const sums = range(this.players).fill(0);
    for (const next of this.pyramid.neighbors[circle]) {
      const turn = this.turns.get(next);
      if (turn > 0) sums[this.writerOn(turn) - 1] += this.numberOn(turn);
    }
    return sums;
  }

  /** In a game for two, player 1's lead if this circle were the black hole. */
  leadAt(circle: number): number {
    let lead = 0;
    for (const next of this.pyramid.neighbors[circle]) {
      const turn = this.turns.get(next);
      if (turn > 0) lead -= signOf(this.writerOn(turn)) * this.numberOn(turn);
    }
    return lead;
  }

  isOver(): boolean {
    return this.turnsTaken === this.turns.count - 1;
  }

  listMoves(moves: MoveList): void {
    for (let circle = 0; circle < this.turns.count; circle++) {
      if (this.turns.get(circle) === 0) moves.add(circle);
    }
  }

  make(circle: Move): void {
    this.turns.set(circle, ++this.turnsTaken);
  }

  unmake(circle: Move): void {
    this.turns.set(circle, 0);
    this.turnsTaken--;
  }

  /** The circle left over at the end. */
  hole(): number {
    let circle = 0;
    while (this.turns.get(circle) > 0) circle++;
    return circle;
  }

  scores(): number[] {
    return this.isOver() ? this.sumsAround(this.hole()) : range(this.players).fill(0);
  }

  result(): number {
    return this.leadAt(this.hole());
  }

  winner(): Player | null {
    const sums = this.scores();
    const [lowest, next] = sortBy(range(this.players), (index) => sums[index]);
    return sums[lowest] === sums[next] ? null : ((lowest + 1) as Player);
  }

  key(): Int32Array {
    return this.turns.words;
  }
}
