import { maxBy, range } from '../base/lists.ts';
import { Random } from '../base/random.ts';
import { after, legalMoves } from '../engine/play.ts';
import { Solver, withinLimit } from '../engine/solver.ts';
import { TWO_PLAYERS } from '../engine/state.ts';
import type { Move, Player } from '../engine/state.ts';
import { plausibleMoves, playOut } from '../engine/test-player.ts';
import { generateSetup } from '../games/blank.ts';
import type { Game, Level } from '../games/game.ts';
import type { Options } from '../games/kit/options.ts';
import { allOptions, startOf, writeLine } from '../games/position.ts';
import type { Position, Setup } from '../games/position.ts';
import { writeCode } from './code.ts';
import { levelOf, measureEffort, proofSizes, winningMoves } from './grading.ts';
import type { Effort } from './grading.ts';
import { Prover } from './proof.ts';

const FEWEST_CHOICES = 3;
export const PLENTY_OF_CHOICES = 5;

/** A puzzle usually follows a slip, so this many other moves are tried at each point of a game. */
const OTHER_MOVES_TRIED = 3;

/** A generated board costs more than a game on it, so each is played on several times. */
const GAMES_PER_BOARD = 6;

/** What the solver may spend on the end of one game. Small proofs need small searches. */
const NODES_PER_GAME: Readonly<Record<Level, number>> = {
  easy: 8_000,
  medium: 30_000,
  hard: 100_000,
};

/** Going back through a game, proofs only tend to grow: give up after this many are too large. */
const TOO_LARGE_IN_A_ROW = 6;

export interface PuzzleRequest {
  readonly game: Game;
  /** The options that the user chose. The game picks the others to suit the level. */
  readonly chosen: Options;
  readonly level: Level;
  readonly seed: string;
  /** Lowers what the solver may spend on the end of one game. */
  readonly maxNodes?: number;
}

export interface Candidate {
  readonly position: Position;
  readonly level: Level;
  readonly code: string;
  readonly effort: Effort;
  readonly choices: number;
  readonly mover: Player;
  /** Equal for puzzles that are rotations or reflections of each other. */
  readonly identity: string;
}

export type Rejection = 'no such ending' | 'code too long';

export interface Attempt {
  readonly result: Candidate | Rejection;
  readonly nodes: number;
}

/** The `index`th try at a puzzle. It depends on nothing but its arguments. */
export function attemptPuzzle(request: PuzzleRequest, index: number): Attempt {
  const { game, chosen, level, seed, maxNodes = Infinity } = request;
  const random = new Random(seed, game.id, 'puzzle', level, index);
  const options = allOptions(game, { ...game.puzzles.options?.(level, random, chosen), ...chosen });
  const setup = generateSetup(game, options, random, index);
  let nodes = 0;
  for (const _ of range(GAMES_PER_BOARD)) {
    const solver = new Solver(startOf(setup), Math.min(maxNodes, NODES_PER_GAME[level]));
    const found = puzzlesInOneGame(setup, solver, level, random);
    nodes += solver.nodes;
    if (found.length === 0) continue;
    const puzzle = maxBy(random.shuffled(found), ({ choices }) =>
      Math.min(choices, PLENTY_OF_CHOICES),
    );
    const code = writeCode(puzzle);
    return { result: code ? { ...puzzle, code } : 'code too long', nodes };
  }
  return { result: 'no such ending', nodes };
}

/** Plays a game, then takes its moves back one by one, so that each search builds on the last. */
function puzzlesInOneGame(
  setup: Setup,
  solver: Solver,
  level: Level,
  random: Random,
): Omit<Candidate, 'code'>[] {
  const { game } = setup;
  const { state } = solver;
  const appeal = (move: Move): number => game.puzzles.appeal(state, move);
  const moves = playOut(state, appeal, random);
  const provers = TWO_PLAYERS.map((player) => new Prover(game, solver, player));
  const found: Omit<Candidate, 'code'>[] = [];
  let tooLarge = 0;

  const examine = (played: readonly Move[]): void => {
    const choices = legalMoves(state).length;
    const winners = choices < FEWEST_CHOICES ? [] : winningMoves(solver, 2);
    if (winners.length !== 1) return;
    const mover = state.toMove;
    const effort = measureEffort(
      game,
      state,
      provers[mover - 1],
      winners[0],
      proofSizes(game)[level],
    );
    tooLarge = effort ? 0 : tooLarge + 1;
    if (!effort || levelOf(game, effort) !== level) return;
    const position = { ...setup, moves: writeLine(game, startOf(setup), played) };
    found.push({ position, level, effort, choices, mover, identity: game.puzzles.identity(state) });
  };

  withinLimit(() => {
    const { fewestPlayed = 0 } = game.puzzles;
    for (let count = moves.length - 1; count >= Math.max(0, fewestPlayed - 1); count--) {
      if (tooLarge >= TOO_LARGE_IN_A_ROW) return;
      state.unmake(moves[count]);
      const others = plausibleMoves(state, appeal, random, OTHER_MOVES_TRIED);
      for (const last of new Set([moves[count], ...others])) {
        after(state, [last], () => examine([...moves.slice(0, count), last]));
      }
    }
    if (fewestPlayed === 0) examine([]);
  });
  return found;
}
