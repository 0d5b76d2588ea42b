import { DigitReader, DigitWriter } from '../base/digits.ts';
import { demand, within } from '../base/errors.ts';
import { range } from '../base/lists.ts';
import { legalMoves } from '../engine/play.ts';
import type { GameState, Move } from '../engine/state.ts';
import { LEVELS, type Level } from '../games/ideas.ts';
import type { Game } from '../games/game.ts';
import { playMove } from '../games/kit/referee.ts';
import {
  allOptions,
  diagramOf,
  playedOptions,
  startOf,
  stateOf,
  type MovesOrDiagram,
  type Position,
  type Setup,
} from '../games/position.ts';
import { GAMES_BY_NUMBER } from '../games/registry.ts';
import { LONGEST_CODE, readCodeText, writeCodeText } from './code-text.ts';
import type { PuzzleKindName } from './puzzle.ts';

// A code holds, in this order: its format's version, the game, the level, the options, the board
// and the position. Printed codes must keep their meaning, so a change here is a new version.
const VERSION = 1;
const VERSIONS = 8;
const GAME_NUMBERS = 64;

export interface CodeContent {
  readonly kind: PuzzleKindName;
  readonly position: Position;
  readonly level: Level;
}

/** Undefined if the position does not fit in a code. */
export function writeCode({ position, level }: CodeContent): string | undefined {
  const { game, options, board } = position;
  const digits = new DigitWriter();
  digits.digit(VERSION, VERSIONS);
  for (const [number, each] of GAMES_BY_NUMBER)
    if (each === game) digits.digit(number, GAME_NUMBERS);
  digits.digit(LEVELS.indexOf(level), LEVELS.length);
  for (const name of playedOptions(game)) game.options[name].pack(options[name], digits);
  if (game.boards && !game.boards.pack(board, digits)) return undefined;

  if (game.puzzles.snapshot) game.puzzles.snapshot.pack(stateOf(position), digits);
  else if ('moves' in position) packMoves(position, position.moves, digits);
  else return undefined;

  const code = writeCodeText(digits.value);
  return code.length <= LONGEST_CODE ? code : undefined;
}

export function readCode(typed: string): CodeContent {
  return within(`code "${typed}"`, () => {
    const digits = new DigitReader(readCodeText(typed));
    const later = 'it is mistyped, or comes from a later release of paper-games';
    demand(digits.digit(VERSIONS) === VERSION, later);
    const game = GAMES_BY_NUMBER.get(digits.digit(GAME_NUMBERS));
    demand(game, later);
    const level = LEVELS[digits.digit(LEVELS.length)];
    const position = within('it is mistyped', () => unpackPosition(game, digits));
    return { kind: 'winning-move', position, level };
  });
}

function unpackPosition(game: Game, digits: DigitReader): Position {
  const overrides = playedOptions(game).map((name) => {
    const spec = game.options[name];
    return [name, spec.read(spec.unpack(digits))] as const;
  });
  const options = allOptions(game, Object.fromEntries(overrides));
  const setup = { game, options, board: game.boards?.unpack(digits, options) };
  const position = { ...setup, ...unpackMoves(setup, digits) };
  demand(digits.isSpent, 'it holds more than a position');
  return position;
}

function unpackMoves(setup: Setup, digits: DigitReader): MovesOrDiagram {
  const { game } = setup;
  const state = startOf(setup);
  if (game.puzzles.snapshot) {
    game.puzzles.snapshot.unpack(state, digits);
    return { diagram: diagramOf(game, state), toMove: state.toMove };
  }
  const count = digits.number();
  demand(count <= 1000, 'it holds too many moves');
  const moves = range(count).map(() => {
    const choices = movesByName(game, state);
    const { name, move } = choices[digits.digit(choices.length)];
    state.make(move);
    return name;
  });
  return { moves };
}

/** Each move is its place among the legal ones, so every code that reads is a legal game. */
function packMoves(setup: Setup, moves: readonly string[], digits: DigitWriter): void {
  const state = startOf(setup);
  digits.number(moves.length);
  for (const typed of moves) {
    const choices = movesByName(setup.game, state);
    const played = playMove(setup.game.notation, state, typed);
    digits.digit(
      choices.findIndex(({ move }) => move === played),
      choices.length,
    );
  }
}

/** In the order of their notation, which is fixed, and not of their numbers, which may change. */
function movesByName(game: Game, state: GameState): { name: string; move: Move }[] {
  return legalMoves(state)
    .map((move) => ({ move, name: game.notation.write(state, move) }))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
}
