import { sum } from '../../base/lists.ts';
import { after, legalMoves, stateName } from '../../engine/play.ts';
import type { Solver } from '../../engine/solver.ts';
import type { GameState, Move, Player } from '../../engine/state.ts';
import type { Game } from '../../games/game.ts';

// A code names only the first position, so the replies that are chosen here must never change.

/** The rest of a game, with the page playing as it likes best. */
export interface Outlook {
  /** The panels that it takes if none is shared. */
  readonly size: number;
  /** The fewest times that the child can go wrong on the way to a win; 0 if there is no win. */
  readonly decisions: number;
}

/** A whole turn of the page's. It has no moves if the child goes again, or the game is over. */
export interface Reply extends Outlook {
  readonly moves: readonly Move[];
}

/** Plays perfectly against `child`. Among perfect moves, it resists longest and prints smallest. */
export class Opponent {
  readonly state: GameState;
  private readonly outlooks = new Map<string, Outlook>();

  constructor(
    readonly game: Game,
    readonly solver: Solver,
    readonly child: Player,
  ) {
    this.state = solver.state;
  }

  /** The positions that it has weighed. */
  get work(): number {
    return this.outlooks.size;
  }

  /** In the order of their notation, which is fixed. */
  legalMoves(): Move[] {
    const { game, state } = this;
    return legalMoves(state)
      .map((move) => ({ move, name: game.notation.write(state, move) }))
      .toSorted((a, b) => (a.name < b.name ? -1 : 1))
      .map(({ move }) => move);
  }

  /** A reply for each perfect way to begin one, the best first. */
  replies(): Reply[] {
    const { state } = this;
    if (!this.isToMove()) return [{ moves: [], ...this.outlook() }];
    return this.perfect(this.legalMoves())
      .map((move): Reply => {
        const [rest] = after(state, [move], () => this.replies().slice(0, 1));
        return { ...rest, moves: [move, ...rest.moves] };
      })
      .toSorted(bestFirst);
  }

  outlook(): Outlook {
    if (this.state.isOver()) return { size: 1, decisions: 0 };
    const name = stateName(this.state);
    const outlook = this.outlooks.get(name) ?? this.weigh();
    this.outlooks.set(name, outlook);
    return outlook;
  }

  private weigh(): Outlook {
    const { state, solver } = this;
    const moves = legalMoves(state);
    const outlookAfter = (move: Move): Outlook => after(state, [move], () => this.outlook());
    if (this.isToMove()) return this.perfect(moves).map(outlookAfter).toSorted(bestFirst)[0];
    const size = 1 + sum(moves.map((move) => outlookAfter(move).size));
    const winners = moves.filter((move) => solver.winsWith(move));
    if (winners.length === 0) return { size, decisions: 0 };
    const later = Math.min(...winners.map((move) => outlookAfter(move).decisions));
    return { size, decisions: later + Number(winners.length < moves.length) };
  }

  private isToMove(): boolean {
    return !this.state.isOver() && this.state.toMove !== this.child;
  }

  private perfect(moves: readonly Move[]): Move[] {
    const { state, solver } = this;
    const page = state.toMove;
    const value = solver.value(page);
    return moves.filter((move) => after(state, [move], () => solver.reaches(page, value)));
  }
}

const bestFirst = (a: Outlook, b: Outlook): number => b.decisions - a.decisions || a.size - b.size;
