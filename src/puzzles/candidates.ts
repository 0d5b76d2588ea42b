import { maxBy } from '../base/lists.ts';
import { Random } from '../base/random.ts';
import { generateSetup } from '../games/blank.ts';
import type { Game, Level } from '../games/game.ts';
import type { Options } from '../games/kit/options.ts';
import { allOptions, startOf, writeLine } from '../games/position.ts';
import type { Position } from '../games/position.ts';
import { writeCode } from './code.ts';
import { EndgameHunt } from './endgame-hunt.ts';
import type { Find } from './endgame-hunt.ts';

export const PLENTY_OF_CHOICES = 5;

/** A generated board costs more than a game on it, so each is played on several times. */
const GAMES_PER_BOARD = 6;

/** What the solver may spend on the end of one game. Small proofs need small searches. */
const NODES_PER_GAME: Readonly<Record<Level, number>> = {
  easy: 8_000,
  medium: 30_000,
  hard: 100_000,
};

export interface PuzzleRequest {
  readonly game: Game;
  /** The options that the user chose. The game picks the others to suit the level. */
  readonly chosen: Options;
  readonly level: Level;
  readonly seed: string;
  /** Lowers what the solver may spend on the end of one game. */
  readonly maxNodes?: number;
}

export interface Candidate extends Omit<Find, 'played'> {
  readonly position: Position;
  readonly level: Level;
  readonly code: string;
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
  // The tries take turns to look for each side, since one side's puzzles are often much rarer.
  const isTheirTurn = ({ mover }: Find): boolean => mover === 1 + (index % 2);

  let nodes = 0;
  for (let played = 0; played < GAMES_PER_BOARD; played++) {
    const hunt = new EndgameHunt(setup, level, Math.min(maxNodes, NODES_PER_GAME[level]));
    const finds = hunt.run(random).filter((find) => !game.puzzles.hasRoles || isTheirTurn(find));
    nodes += hunt.solver.nodes;
    if (finds.length === 0) continue;
    const { played: moves, ...best } = maxBy(
      random.shuffled(finds),
      (find) => Math.min(find.choices, PLENTY_OF_CHOICES) + Number(isTheirTurn(find)) / 2,
    );
    const position = { ...setup, moves: writeLine(game, startOf(setup), moves) };
    const code = writeCode({ position, level });
    return { result: code ? { ...best, position, level, code } : 'code too long', nodes };
  }
  return { result: 'no such ending', nodes };
}
