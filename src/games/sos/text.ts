import { demand } from '../../base/errors.ts';
import { sum } from '../../base/lists.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { EMPTY, gridRows, readGrid, type TypedDiagram } from '../kit/diagram.ts';
import { readWriting } from '../kit/squares.ts';
import { shareASquare } from '../kit/xo-text.ts';
import type { Sos } from './rules.ts';
import { cellOf, letterOf, moveOf } from './runs.ts';

/** Indexed by what a square holds. */
export const LETTERS = [EMPTY, 'S', 'O'];

const POINTS = ['player 1 points', 'player 2 points'];

export const notation: Notation<Sos> = {
  write: ({ grid }, move) => `${grid.name(cellOf(move))}=${LETTERS[letterOf(move)]}`,
  read({ grid }, text) {
    const [cell, written] = readWriting(grid, text, 'c3=S or c3=O');
    const letter = LETTERS.indexOf(written.toUpperCase());
    demand(letter > 0, 'only the letters S and O may be written');
    return moveOf(cell, letter);
  },
  objection: () => 'that square already has a letter',
};

export const diagram: DiagramForm<Sos> = {
  write: ({ grid, letters, points, scored }) => ({
    rows: gridRows(grid, (cell) => LETTERS[letters.get(cell)]),
    facts: scored ? { [POINTS[0]]: [points[0]], [POINTS[1]]: [points[1]] } : {},
  }),
  read(state, typed) {
    readGrid(state.grid, typed, /^[SO]$/, 'S, O').forEach((token, cell) => {
      if (token !== EMPTY) state.make(moveOf(cell, LETTERS.indexOf(token)));
    });
    if (state.scored) readPoints(state, typed);
    else creditLastMover(state);
  },
};

function readPoints(state: Sos, typed: TypedDiagram): void {
  const count = state.spelled().length;
  const points = POINTS.map((name) => {
    const digits = typed.fact(name).join(' ');
    demand(/^\d*$/.test(digits), `"${name}" should be one whole number`);
    return Number(digits);
  });
  demand(
    sum(points) === count,
    `the grid has ${count} SOS in all, so the lines "${POINTS[0]}:" and "${POINTS[1]}:" must add up to ${count}`,
  );
  state.points = points;
  if (count > 0 && !state.isOver()) state.toMove = typed.toMove;
}

/** Where the first SOS wins, nobody has had an extra move, so the letters tell who made it. */
function creditLastMover(state: Sos): void {
  const spelled = state.spelled();
  if (spelled.length === 0) return;
  demand(
    shareASquare(spelled),
    'the first SOS ends the game, but no one letter finished all of these',
  );
  state.toMove = state.filled % 2 === 1 ? 1 : 2;
  state.points = state.toMove === 1 ? [spelled.length, 0] : [0, spelled.length];
}
