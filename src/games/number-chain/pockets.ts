import type { Graph } from '../../boards/graph.ts';
import type { Player } from '../../engine/state.ts';
import { KeyWatch } from '../kit/key-watch.ts';
import type { Outlook } from './outlook.ts';

// What is known of a square. One in a pocket that only one player can enter has that player's number.
export const FILLED = 0;
const CONTESTED = 3;
/** Added to the player's number where the pocket is too small to raise their score. */
export const SPARE = 4;
const UNSEEN = 8;
const FLOODED = 9;

/** The empty squares, in groups that no chain can get between. */
export class Pockets {
  readonly squares: Uint8Array;
  /** Indexed by player: a number that they cannot get past, even with a whole pocket to fill. */
  readonly ceilings = new Int32Array(3);
  /** Indexed by player: a number that they reach whatever the rival does. */
  readonly floors = new Int32Array(3);
  /** The pocket that is being looked at. */
  private readonly pocket: Uint8Array;
  private size = 0;
  private readonly watch = new KeyWatch();

  constructor(private readonly neighbors: Graph) {
    this.squares = new Uint8Array(neighbors.length);
    this.pocket = new Uint8Array(neighbors.length);
  }

  survey(outlook: Outlook): this {
    const { squares, ceilings, floors } = this;
    if (!this.watch.isNew(outlook.words)) return this;
    ceilings[1] = floors[1] = outlook.highest(1);
    ceilings[2] = floors[2] = outlook.highest(2);
    for (let cell = 0; cell < squares.length; cell++) {
      squares[cell] = outlook.isEmpty(cell) ? UNSEEN : FILLED;
    }
    for (let cell = squares.indexOf(UNSEEN); cell >= 0; cell = squares.indexOf(UNSEEN, cell)) {
      this.flood(cell);
      const kind = this.appraise(outlook);
      for (let index = 0; index < this.size; index++) squares[this.pocket[index]] = kind;
    }
    return this;
  }

  private flood(first: number): void {
    const { pocket, squares } = this;
    let size = 0;
    pocket[size++] = first;
    squares[first] = FLOODED;
    for (let index = 0; index < size; index++) {
      const around = this.neighbors[pocket[index]];
      for (let way = 0; way < around.length; way++) {
        if (squares[around[way]] !== UNSEEN) continue;
        squares[around[way]] = FLOODED;
        pocket[size++] = around[way];
      }
    }
    this.size = size;
  }

  /** Raises the ceilings and floors by what the pocket offers, and says what kind it is. */
  private appraise(outlook: Outlook): number {
    const { pocket, size, ceilings, floors } = this;
    let entrants = 0;
    let door = 0;
    for (let player = 1; player <= 2; player++) {
      let entry = 0;
      for (let index = 0; index < size; index++) {
        const number = outlook.bestFit(pocket[index], player as Player);
        if (number <= entry) continue;
        entry = number;
        door = pocket[index];
      }
      if (entry === 0) continue;
      entrants += player;
      ceilings[player] = Math.max(ceilings[player], entry + size - 1);
    }
    if (entrants === CONTESTED) return CONTESTED;

    const owner = entrants as Player;
    const entry = outlook.bestFit(door, owner);
    if (entry + size - 1 <= outlook.highest(owner)) return SPARE + owner;
    floors[owner] = Math.max(floors[owner], entry + this.stepsFrom(door));
    return owner;
  }

  /** The length of some walk through the pocket, which need not be the longest. */
  private stepsFrom(cell: number): number {
    const around = this.neighbors[cell];
    this.squares[cell] = FILLED;
    for (let way = 0; way < around.length; way++) {
      if (this.squares[around[way]] === FLOODED) return 1 + this.stepsFrom(around[way]);
    }
    return 0;
  }
}
