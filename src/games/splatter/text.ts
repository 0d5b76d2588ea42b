import { demand } from '../../base/errors.ts';
import { TWO_PLAYERS, type Player } from '../../engine/state.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { EMPTY, gridRows, readGrid } from '../kit/diagram.ts';
import { moveParts, readCell } from '../kit/notation.ts';
import { PLAYER_LETTERS } from '../kit/words.ts';
import { cellOf, drip, isSplat, splat, type Splatter } from './rules.ts';

export const notation: Notation<Splatter> = {
  write: ({ grid }, move) => `${grid.name(cellOf(move))}${isSplat(move) ? '*' : ''}`,
  read(state, text) {
    const [square, star] = moveParts(text, /^([a-z]\d+)(\*?)$/, 'b2 or b2*');
    const cell = readCell(state.grid, square);
    return star && state.targets(splat(cell)).length > 1 ? splat(cell) : drip(cell);
  },
  objection: (state, move) =>
    state.hasDot(cellOf(move))
      ? `that dot is not player ${state.toMove}'s`
      : 'that square is already filled in',
};

export const diagram: DiagramForm<Splatter> = {
  write: (state) => ({
    rows: gridRows(state.grid, (cell) =>
      state.hasDot(cell) ? PLAYER_LETTERS[state.owners[cell]] : EMPTY,
    ),
  }),

  read(state, typed) {
    const { grid, owners } = state;
    const tokens = readGrid(grid, typed, /^[AB]$/, 'A or B for a dot');
    for (const cell of grid.cells) {
      const dealt = PLAYER_LETTERS[owners[cell]];
      if (tokens[cell] === EMPTY) state.fill(cell);
      else demand(tokens[cell] === dealt, `${grid.name(cell)} holds ${dealt} on the "board"`);
    }
    if (!tokens.includes(EMPTY)) return;
    state.toMove = typed.toMove;
    demand(
      turnsAddUp(state),
      `taking turns cannot fill these squares and leave player ${state.toMove} to move`,
    );
  },
};

/** Whether both can have made as many moves as the turn says. It does not look for their order. */
function turnsAddUp(state: Splatter): boolean {
  const [one, two] = TWO_PLAYERS.map((player) => movesMade(state, player));
  const extra = state.toMove === 2 ? 1 : 0;
  return Math.max(1, one.fewest, two.fewest + extra) <= Math.min(one.most, two.most + extra);
}

/** Each move fills a dot of the mover's, and a dot that no splat can have hit took a move itself. */
function movesMade(state: Splatter, player: Player): { fewest: number; most: number } {
  const { grid, owners } = state;
  const mayBeSplat = (cell: number): boolean => state.targets(splat(cell)).length === 0;
  const filled = grid.cells.filter((cell) => owners[cell] === player && !state.hasDot(cell));
  const played = filled.filter((cell) => !grid.around(cell).some(mayBeSplat));
  return { fewest: played.length, most: filled.length };
}
