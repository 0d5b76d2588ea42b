import type { MoveList } from '../../engine/move-list.ts';
import type { Shortcuts } from '../../engine/shortcuts.ts';
import { rivalOf } from '../../engine/state.ts';
import { moveOf } from './moves.ts';
import { FILLED, SPARE } from './pockets.ts';
import type { NumberChain } from './rules.ts';

export class NumberChainSearch implements Shortcuts {
  constructor(private readonly state: NumberChain) {}

  settle(beta: number): number | undefined {
    const mover = this.state.toMove;
    const rival = rivalOf(mover);
    if (beta > 0 && this.isMirrored()) return 0;
    const { ceilings, floors } = this.state.pockets();
    const lower = floors[mover] - ceilings[rival];
    const upper = ceilings[mover] - floors[rival];
    return lower >= beta ? lower : upper < beta ? upper : undefined;
  }

  /** No number is better in a square than the highest that fits, and spare squares are all alike. */
  listMoves(moves: MoveList): void {
    const { state } = this;
    const { squares } = this.state.pockets();
    const start = moves.length;
    let spare = -1;
    for (let cell = 0; cell < squares.length; cell++) {
      const number = squares[cell] === FILLED ? 0 : state.bestFit(cell, state.toMove);
      if (number === 0) continue;
      if (squares[cell] & SPARE) spare = moveOf(cell, number);
      else moves.addRanked(moveOf(cell, number), number + this.urgency(cell, squares), start);
    }
    if (spare >= 0) moves.add(spare);
  }

  /** A square is worth taking early if it has room around it, and the rival could use it well. */
  private urgency(cell: number, squares: Uint8Array): number {
    const { state } = this;
    const around = state.neighbors[cell];
    let room = 0;
    for (let way = 0; way < around.length; way++) if (squares[around[way]] !== FILLED) room++;
    return 3 * room + 2 * state.bestFit(cell, rivalOf(state.toMove));
  }

  /**
   * Whether the rival gets at least a draw by copying each move under a half turn of the grid. That
   * takes single turns, and no empty square that is its own image.
   */
  private isMirrored(): boolean {
    const { state } = this;
    const { count } = state.grid;
    if (state.turns !== 'single' || state.highest(1) !== state.highest(2)) return false;
    if (count % 2 === 1 && state.outlook.isEmpty(count >> 1)) return false;
    for (let cell = 0; cell < count; cell++) {
      const image = count - 1 - cell;
      if (state.bestFit(cell, 1) !== state.bestFit(image, 2)) return false;
      if (state.outlook.isEmpty(cell) !== state.outlook.isEmpty(image)) return false;
    }
    return true;
  }
}
