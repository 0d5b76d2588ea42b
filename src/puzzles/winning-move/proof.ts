import { sortBy } from '../../base/lists.ts';
import { after, canWinAtOnce, searchMoves, stateName, winsAtOnce } from '../../engine/play.ts';
import type { Solver } from '../../engine/solver.ts';
import { TWO_PLAYERS, type GameState, type Move, type Player } from '../../engine/state.ts';
import type { Game } from '../../games/game.ts';
import type { Level } from '../../games/ideas.ts';
import { isForced, obviousFails } from './grading.ts';

// Levels for puzzles that have no argument, which are printed only once the others are used up.

const USUAL_PROOF_SIZES: Readonly<Record<Level, number>> = { easy: 5, medium: 15, hard: 80 };

/** A turn can be many moves long, and a young child cannot hold more than this in mind. */
const LONGEST_EASY_PROOF = 6;

/** More ways than this for the rival to play one turn, and no person would go through them. */
const MOST_REPLIES = 300;

/** What a person must check to be sure of a win, from some point on. */
interface Proof {
  /** The rival's turns that need an answer, counted over every branch. */
  readonly size: number;
  /** The winner's further turns on the longest branch. */
  readonly turns: number;
  /** Both players' moves on the longest branch. */
  readonly length: number;
}

const DONE: Proof = { size: 0, turns: 0, length: 0 };

/** Grades a position by the smallest tree of play that shows its win. */
export class ProofGrader {
  private readonly provers: readonly Prover[];

  constructor(
    private readonly game: Game,
    private readonly solver: Solver,
  ) {
    this.provers = TWO_PLAYERS.map((player) => new Prover(game, solver, player));
  }

  /** The levels do not overlap, and some positions suit none. */
  levelOf(answer: Move, highest: Level): Level | 'too hard' | undefined {
    const { game } = this;
    const { state } = this.solver;
    const { proofSizes: most = USUAL_PROOF_SIZES, hardTurns = 3 } = game.puzzles;
    const prover = this.provers[state.toMove - 1];
    const proof = after(state, [answer], () => prover.prove(most[highest] - 1));
    if (!proof) return 'too hard';
    const [size, turns, length] = [proof.size + 1, proof.turns + 1, proof.length + 1];
    if (size <= most.easy) return turns <= 2 && length <= LONGEST_EASY_PROOF ? 'easy' : undefined;
    if (size <= most.medium) return turns >= 2 && !isForced(state, answer) ? 'medium' : undefined;
    return turns >= hardTurns && obviousFails(game, state, answer) ? 'hard' : undefined;
  }
}

/** Finds the smallest proof that `you` win. It measures effort; the solver decides who wins. */
class Prover {
  private readonly state: GameState;
  /** For each state: its smallest proof, or a size that is known to be too small for one. */
  private readonly known = new Map<string, Proof | number>();

  constructor(
    private readonly game: Game,
    private readonly solver: Solver,
    private readonly you: Player,
  ) {
    this.state = solver.state;
  }

  /** The smallest proof from the current state, which `you` must win; undefined past `limit`. */
  prove(limit: number): Proof | undefined {
    if (limit < 0) return undefined;
    if (this.state.isOver() || this.isPlainlyWon()) return DONE;
    const name = stateName(this.state);
    const known = this.known.get(name) ?? -1;
    if (typeof known !== 'number') return known.size <= limit ? known : undefined;
    if (known >= limit) return undefined;
    const proof = this.state.toMove === this.you ? this.yourMove(limit) : this.rivalsTurn(limit);
    this.known.set(name, proof ?? limit);
    return proof;
  }

  /** Each way for the rival to play a whole turn, once for each position that it leads to. */
  private replies(): Move[][] {
    const { state } = this;
    const seen = new Set<string>();
    const from = (): Move[][] =>
      searchMoves(state).flatMap((move) =>
        after(state, [move], () => {
          const name = stateName(state);
          if (seen.has(name) || seen.size > MOST_REPLIES * 4) return [];
          seen.add(name);
          const goesOn = !state.isOver() && state.toMove !== this.you;
          return goesOn ? from().map((rest) => [move, ...rest]) : [[move]];
        }),
      );
    return from();
  }

  /** Whether the rival's turn, just played, lost in plain sight. */
  private hasCollapsed(): boolean {
    return !this.state.scored && (this.state.isOver() || canWinAtOnce(this.state));
  }

  private isPlainlyWon(): boolean {
    return this.game.puzzles.endings.some((ending) => {
      const sight = ending.see(this.state, this.you);
      return sight && (sight.level ?? ending.level) === 'easy';
    });
  }

  private yourMove(limit: number): Proof | undefined {
    const { state } = this;
    const moves = sortBy(searchMoves(state), (move) => (winsAtOnce(state, move) ? 0 : 1));
    let best: Proof | undefined;
    for (const move of moves) {
      if (best?.size === 0) break;
      if (!this.solver.winsWith(move)) continue;
      const room = best ? best.size - 1 : limit;
      const proof = after(state, [move], () => this.prove(room));
      if (proof) best = { ...proof, length: proof.length + 1 };
    }
    return best;
  }

  private rivalsTurn(limit: number): Proof | undefined {
    const { state } = this;
    const replies = this.replies();
    if (replies.length > MOST_REPLIES) return undefined;
    const serious = replies.filter((reply) => !after(state, reply, () => this.hasCollapsed()));
    // A person sees all the replies that lose in plain sight at one glance.
    let size = serious.length + (serious.length < replies.length ? 1 : 0);
    let turns = replies.some((reply) => !after(state, reply, () => state.isOver())) ? 1 : 0;
    let length = 1 + turns;
    for (const reply of serious) {
      const room = limit - size;
      const proof = after(state, reply, () => this.prove(room));
      if (!proof) return undefined;
      size += proof.size;
      length = Math.max(length, reply.length + proof.length);
      if (proof.turns > 0) turns = Math.max(turns, proof.turns + 1);
    }
    return size <= limit ? { size, turns, length } : undefined;
  }
}
