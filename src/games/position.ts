import { demand, within } from '../base/errors.ts';
import { requireName } from '../base/names.ts';
import { phrase, type Phrase, type Values } from '../base/phrase.ts';
import { along } from '../engine/play.ts';
import type { GameState, Move, Player } from '../engine/state.ts';
import type { BoardData, Game } from './game.ts';
import { diagramText, TypedDiagram } from './kit/diagram.ts';
import type { Options, OptionSpecs, OptionValue } from './kit/options.ts';
import { playMoves } from './kit/referee.ts';

/** A game ready for its first move. `board` is undefined unless the game generates boards. */
export interface Setup {
  readonly game: Game;
  readonly options: Options;
  readonly board: unknown;
}

export type MovesOrDiagram =
  { readonly moves: readonly string[] } | { readonly diagram: string; readonly toMove?: Player };

export type Position = Setup & MovesOrDiagram;

/** A position as a position file holds it. */
export type PositionData = {
  readonly game: string;
  readonly options: Options;
  readonly board?: BoardData;
} & MovesOrDiagram;

/** What has options: a game, or a family of blank boards. */
export type Configurable = Pick<Game, 'options' | 'defaults' | 'facts'>;

/** Lines that `show` prints after a diagram. They may be pasted back with it. */
export const SHOWN_FACTS = { toMove: 'To move', moves: 'Legal moves', result: 'Game over' };

/** One option as a person typed it, under its proper name. */
export function readOption(
  specs: OptionSpecs<Options>,
  typedName: string,
  typed: string,
): [string, OptionValue] {
  const name = requireName('option', typedName, Object.keys(specs));
  return [name, within(name, () => specs[name].read(typed))];
}

/** Every option: those that were chosen, and the defaults for the rest. */
export function allOptions(owner: Configurable, overrides: Partial<Options>): Options {
  const given = { ...owner.defaults?.(overrides), ...overrides };
  const entries = Object.entries(owner.options);
  return Object.fromEntries(entries.map(([name, spec]) => [name, given[name] ?? spec.initial]));
}

/** The placeholders that the options give to a game's words. */
export function optionFacts(owner: Configurable, options: Options): Values {
  const derived = Object.entries(owner.options).map(([name, spec]) => spec.facts?.(options[name]));
  return Object.assign({}, options, ...derived, owner.facts?.(options)) as Values;
}

/** A setup on a board from a file. The board's own size wins over the options. */
export function readSetup(game: Game, overrides: Options, data: BoardData | undefined): Setup {
  const options = allOptions(game, overrides);
  const { boards } = game;
  if (!boards) {
    demand(!data || Object.keys(data).length === 0, `${game.id} takes no "board"; use "options"`);
    return { game, options, board: undefined };
  }
  demand(data, `${game.id} needs a "board"; "paper-games board ${game.id} --json" prints one`);
  const board = within('board', () => boards.read(data, options));
  return { game, board, options: allOptions(game, { ...options, ...boards.optionsOf(board) }) };
}

export function startOf({ game, options, board }: Setup): GameState {
  const state = game.start(options, board);
  state.shortcuts = (budget) => game.shortcuts?.(state, budget);
  return state;
}

/** Plays a position's moves or reads its diagram, and refuses whatever the rules do not allow. */
export function stateOf(position: Position): GameState {
  const state = startOf(position);
  if ('moves' in position) playMoves(position.game.notation, state, position.moves);
  else within('diagram', () => readDiagram(position.game, state, position));
  return state;
}

function readDiagram(
  game: Game,
  state: GameState,
  played: Exclude<MovesOrDiagram, { moves: unknown }>,
): void {
  const [shown] = new TypedDiagram(played.diagram, undefined).fact(SHOWN_FACTS.toMove);
  const toMove = played.toMove ?? ([1, 2, 3] as const).find((player) => `${player}` === shown);
  const typed = new TypedDiagram(played.diagram, toMove);
  const known = [
    ...Object.keys(game.diagram.write(state).facts ?? {}),
    ...Object.values(SHOWN_FACTS),
  ];
  for (const name of typed.factNames) requireName('line', name, known);
  game.diagram.read(state, typed);
  demand(
    toMove === undefined || toMove === state.toMove || state.isOver(),
    `toMove is ${toMove}, but in this position it is player ${state.toMove}'s turn`,
  );
}

export function diagramOf(game: Game, state: GameState): string {
  return diagramText(game.diagram.write(state));
}

/** A move as a key names it. */
export const moveName = (game: Game, state: GameState, move: Move): Phrase =>
  game.view.nameMove?.(state, move) ?? phrase('move', { move: game.notation.write(state, move) });

export function writeLine(game: Game, state: GameState, line: readonly Move[]): string[] {
  return along(state, line, (move) => game.notation.write(state, move));
}

/** The options that bear on the play, in their order. */
export function playedOptions(game: Game): string[] {
  return Object.keys(game.options).filter((name) => !game.options[name].printOnly);
}

export function setupData({
  game,
  options,
  board,
}: Setup): Omit<PositionData, keyof MovesOrDiagram> {
  return {
    game: game.id,
    options: Object.fromEntries(playedOptions(game).map((name) => [name, options[name]])),
    ...(game.boards && { board: game.boards.write(board) }),
  };
}

export function positionData(position: Position): PositionData {
  const played: MovesOrDiagram =
    'moves' in position
      ? { moves: position.moves }
      : { diagram: position.diagram, toMove: position.toMove };
  return { ...setupData(position), ...played };
}
