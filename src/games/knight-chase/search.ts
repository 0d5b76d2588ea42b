import type { MoveList } from '../../engine/move-list.ts';
import type { Budget, Shortcuts } from '../../engine/shortcuts.ts';
import { rivalOf } from '../../engine/state.ts';
import { MOST_SQUARES, Race } from './race.ts';
import type { Knights } from './rules.ts';

export class KnightSearch implements Shortcuts {
  private readonly race: Race | undefined;

  constructor(
    private readonly state: Knights,
    budget: Budget,
  ) {
    this.race = state.grid.count <= MOST_SQUARES ? new Race(state, budget) : undefined;
  }

  settle(): number | undefined {
    const { state, race } = this;
    const mine = state.places[state.toMove];
    const theirs = state.places[rivalOf(state.toMove)];
    if (state.neighbors[mine].includes(theirs)) return 1;
    if (this.isMirrored(mine, theirs)) return -1;
    if (this.canMirror(mine, theirs)) return 1;
    if (!race) return undefined;
    return race.isWon(mine, theirs) ? 1 : -1;
  }

  /** Copying comes first, since on a large board any other jump would take a long search. */
  listMoves(moves: MoveList): void {
    const { state } = this;
    const start = moves.length;
    state.listMoves(moves);
    moves.promote(state.grid.count - 1 - state.places[rivalOf(state.toMove)], start);
  }

  private canMirror(mine: number, theirs: number): boolean {
    const { state } = this;
    const image = state.grid.count - 1 - theirs;
    if (!state.isFree(image) || !state.neighbors[mine].includes(image)) return false;
    state.make(image);
    const isMirrored = this.isMirrored(theirs, image);
    state.unmake(image);
    return isMirrored;
  }

  /**
   * Whether the waiting knight wins by copying each jump under a half turn of the board. Where the
   * corners share a color it can never be captured, and it captures on the middle square.
   */
  private isMirrored(mine: number, theirs: number): boolean {
    const { state } = this;
    const { columns, rows, count } = state.grid;
    if ((columns + rows) % 2 !== 0 || mine + theirs !== count - 1) return false;
    for (let square = 0; 2 * square < count; square++) {
      if (state.isFree(square) !== state.isFree(count - 1 - square)) return false;
    }
    return true;
  }
}
