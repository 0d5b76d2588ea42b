import { demand } from '../../base/errors.ts';
import { range, sum } from '../../base/lists.ts';
import { TWO_PLAYERS } from '../../engine/state.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { EMPTY, gridRows, readGrid } from '../kit/diagram.ts';
import { readCell } from '../kit/notation.ts';
import { findTrails } from '../kit/trails.ts';
import { CROSSED, type Knights } from './rules.ts';

const TOKENS = [EMPTY, 'W', 'B', 'X'];

/** Through more crossed-out squares than this, the search for trails may take too long. */
const MOST_RETRACED = 26;

export const notation: Notation<Knights> = {
  write: ({ grid }, square) => grid.name(square),
  read: ({ grid }, text) => readCell(grid, text),
  objection(state, square) {
    const from = state.places[state.toMove];
    if (square === from) return 'the knight is on that square already, and must move';
    if (!state.isFree(square)) return 'that square is crossed out';
    return `it is not a knight's move from ${state.grid.name(from)}`;
  },
};

export const diagram: DiagramForm<Knights> = {
  write: ({ grid, squares }) => ({ rows: gridRows(grid, (square) => TOKENS[squares.get(square)]) }),

  read(state, typed) {
    const { grid } = state;
    const legend = 'W and B for the knights, X for a crossed-out square';
    const squares = readGrid(grid, typed, /^[WBX]$/, legend).map((each) => TOKENS.indexOf(each));
    const [whites, blacks, crossed] = [1, 2, CROSSED].map((content) =>
      grid.cells.filter((square) => squares[square] === content),
    );
    demand(whites.length <= 1 && blacks.length <= 1, 'each player has only one knight');
    const movedLast = crossed.length % 2 === 1 ? whites : blacks;
    demand(
      movedLast.length === 1 && (crossed.length > 0 || whites.length === 1),
      'a knight is missing, and the last move cannot have captured it',
    );
    const [white, black] = [whites, blacks].map((found) => found[0] ?? movedLast[0]);
    state.arrange(squares, white, black);
    checkTrails(state, crossed);
  },
};

function checkTrails(state: Knights, crossed: readonly number[]): void {
  const { grid, neighbors, places } = state;
  const walkers = TWO_PLAYERS.map((player) => ({
    from: state.homeOf(player),
    at: places[player],
    steps: Math.floor((crossed.length + 2 - player) / 2),
  }));
  for (const { from, at, steps } of walkers) {
    demand(
      steps === 0 ? at === from : crossed.includes(from),
      `a knight starts on ${grid.name(from)}, and crosses it out with its first move`,
    );
  }

  // On a chessboard, every jump changes the color of the knight's square.
  const colorOf = (square: number): number => (grid.column(square) + grid.row(square)) % 2;
  const colorsLeft = walkers.flatMap(({ from, steps }) =>
    range(steps).map((step) => (colorOf(from) + step) % 2),
  );
  const colorsFit =
    walkers.every(({ from, at, steps }) => colorOf(at) === (colorOf(from) + steps) % 2) &&
    sum(colorsLeft) === sum(crossed.map(colorOf));
  demand(
    colorsFit && (crossed.length > MOST_RETRACED || findTrails(neighbors, walkers, crossed)),
    'the crossed-out squares do not make two trails of jumps, in turn, from the corners to the knights',
  );
}
