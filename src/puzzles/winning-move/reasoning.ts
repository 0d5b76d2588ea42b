import { maxBy, sortBy } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { after, isBlunder, legalMoves, losesAtOnce } from '../../engine/play.ts';
import { withinLimit, type Solver } from '../../engine/solver.ts';
import { rivalOf, type GameState, type Move } from '../../engine/state.ts';
import type { Game } from '../../games/game.ts';
import { LEVELS, type Aside, type Level, type Tactic } from '../../games/ideas.ts';
import { Arguer, tacticsFor, type Argument, type Reach } from './arguer.ts';

/** The arguments of each level, the simplest first. What a lower level can argue is too easy. */
const REACHES: readonly (readonly [Level, Reach])[] = [
  ['easy', { level: 'easy', cases: 0, depth: 1 }],
  ['medium', { level: 'medium', cases: 0, depth: 1 }],
  ['medium', { level: 'easy', cases: 3, depth: 1 }],
  ['hard', { level: 'hard', cases: 5, depth: 1 }],
  ['hard', { level: 'hard', cases: 5, depth: 4 }],
];

/** A tactic may pass this many losing moves and still be a way in, if the key says why each fails. */
const MOST_CLOSE_LOSERS = 2;

/** A losing move, and why it fails. The moves of `why` come after it. */
export interface Refutation {
  readonly move: Move;
  readonly why: Aside;
}

/** Why the one winning move wins, and how a person would come to try it. */
export interface Reasoning {
  readonly argument: Argument;
  /** The lowest level that has such an argument. */
  readonly level: Level;
  /** Passes the answer, and no other move but `closeLosers`. */
  readonly tactic?: Tactic<GameState>;
  readonly closeLosers: readonly Refutation[];
  /** The move that tempts more than the answer, if its failure can be explained. */
  readonly tempting?: Refutation;
}

/** Looks for the reasoning behind `answer`, the only winning move in the solver's position. */
export class Reasoner {
  private readonly state: GameState;
  private readonly arguer: Arguer;

  constructor(
    private readonly game: Game,
    private readonly solver: Solver,
    private readonly answer: Move,
  ) {
    this.state = solver.state;
    this.arguer = new Arguer(game, solver, this.state.toMove);
  }

  get positions(): number {
    return this.arguer.positions;
  }

  /** The simplest there is, up to the level `highest`. */
  reason(highest: Level = 'hard', triesCases = this.mayHaveWayIn()): Reasoning | undefined {
    for (const [level, reach] of REACHES) {
      if (LEVELS.indexOf(level) > LEVELS.indexOf(highest)) break;
      const within = triesCases ? reach : { ...reach, cases: 0 };
      const argument = withinLimit(() => this.arguer.argueFor(this.answer, within));
      if (argument) return { argument, level, ...this.wayIn(argument), tempting: this.tempting() };
    }
    return undefined;
  }

  /** Whether some tactic could be the way in. Without one, cases would be found by blind search. */
  private mayHaveWayIn(): boolean {
    return this.game.puzzles.tactics.some(
      (tactic) =>
        tactic.see(this.state, this.answer) && this.losersOf(tactic).length <= MOST_CLOSE_LOSERS,
    );
  }

  private wayIn(argument: Argument): Pick<Reasoning, 'tactic' | 'closeLosers'> {
    const tactics = tacticsFor(this.game, this.state, argument);
    // An ending needs no tactic, so it does not take one that has to be excused.
    const most = argument.ending ? 0 : MOST_CLOSE_LOSERS;
    for (const tactic of sortBy(tactics, (each) => this.losersOf(each).length)) {
      const losers = this.losersOf(tactic);
      if (losers.length > most) break;
      const closeLosers = losers.flatMap((move) => this.mistake(move) ?? []);
      if (closeLosers.length === losers.length) return { tactic, closeLosers };
    }
    return { closeLosers: [] };
  }

  private losersOf(tactic: Tactic<GameState>): Move[] {
    return this.losers().filter((move) => tactic.see(this.state, move));
  }

  private tempting(): Refutation | undefined {
    const { state } = this;
    const appeal = (move: Move): number => this.game.puzzles.appeal(state, move);
    const tempting = this.losers().filter(
      (move) => appeal(move) > appeal(this.answer) && !losesAtOnce(state, move),
    );
    const subtle = tempting.filter((move) => !isBlunder(state, move));
    if (tempting.length === 0) return undefined;
    return this.mistake(maxBy(subtle.length > 0 ? subtle : tempting, appeal));
  }

  /** By the game's own account of the flaw, or by the ending that the rival then has. */
  private mistake(move: Move): Refutation | undefined {
    const { game, state, solver } = this;
    const rival = rivalOf(state.toMove);
    const against = (): Aside | undefined => {
      if (!solver.wins(rival)) return undefined;
      const { moves = [], ending } = new Arguer(game, solver, rival).plainWin() ?? {};
      return after(state, moves, () => {
        const sight = ending?.see(state, rival);
        if (!ending || !sight) return undefined;
        const outcome = phrase(`${ending.name}-against`, sight.values);
        const caption = phrase(moves.length > 0 ? 'punished' : 'undone', { outcome });
        return { moves, caption, marks: sight.marks?.('theirs') };
      });
    };
    const why =
      game.puzzles.flaw?.(state, move, this.answer) ??
      after(state, [move], () => withinLimit(against));
    return why && { move, why };
  }

  private losers(): Move[] {
    return legalMoves(this.state).filter((move) => move !== this.answer);
  }
}
