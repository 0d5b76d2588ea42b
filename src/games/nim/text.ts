import { demand } from '../../base/errors.ts';
import { range } from '../../base/lists.ts';
import { letter } from '../../boards/grid.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { moveParts } from '../kit/notation.ts';
import { countOf, rowOf, taking, type Nim } from './rules.ts';

const MARK = '|';
const CROSSED = 'x';
const SET_ROWS = 'set "rows" under "options"';

const marks = (count: number): string => (count === 1 ? '1 mark' : `${count} marks`);

export const notation: Notation<Nim> = {
  write: (_state, move) => `${letter(rowOf(move))}-${countOf(move)}`,
  read({ lengths }, text) {
    const [name, digits] = moveParts(text, /^([a-z])-(\d+)$/, 'b-2');
    const row = range(lengths.length).map(letter).indexOf(name);
    const count = Number(digits);
    demand(row >= 0, `there is no row ${name}; the last is ${letter(lengths.length - 1)}`);
    demand(count >= 1, 'a move crosses off at least one mark');
    demand(count <= lengths[row], `row ${name} starts with only ${marks(lengths[row])}`);
    return taking(row, count);
  },
  objection(state, move) {
    const left = state.leftIn(rowOf(move));
    return `row ${letter(rowOf(move))} has ${left === 0 ? 'no marks' : `only ${marks(left)}`} left`;
  },
};

export const diagram: DiagramForm<Nim> = {
  write: (state) => ({
    rows: state.lengths.map((length, row) => {
      const signs = range(length).map((place) => (place < state.leftIn(row) ? MARK : CROSSED));
      return `${letter(row)}  ${signs.join(' ')}`;
    }),
  }),

  read(state, typed) {
    const { lengths } = state;
    demand(
      typed.rows.length === lengths.length,
      `it has ${typed.rows.length} rows, but the game has ${lengths.length}; ${SET_ROWS}`,
    );
    const moves = typed.rows.flatMap((text, row) => {
      const count = crossedIn(text, letter(row), lengths[row]);
      return count > 0 ? [taking(row, count)] : [];
    });
    for (const move of moves) state.make(move);

    // Several marks in one row may have taken one turn more, so then the picture cannot tell.
    const long = moves.find((move) => countOf(move) > 1);
    if (long === undefined || typed.toMove === state.toMove) return;
    state.unmake(long);
    state.make(taking(rowOf(long), 1));
    state.make(taking(rowOf(long), countOf(long) - 1));
  },
};

/** A row never splits, so it does not matter which of its marks are crossed off. */
function crossedIn(text: string, name: string, length: number): number {
  const signs = text.toLowerCase().replaceAll(/\s/g, '').split('');
  const isNamed = signs[0] === name && (name !== CROSSED || signs.length > length);
  if (isNamed) signs.shift();
  const stray = signs.find((sign) => sign !== MARK && sign !== CROSSED);
  demand(!stray, `row ${name} has "${stray}"; use ${MARK}, or ${CROSSED} for a crossed-off mark`);
  demand(
    signs.length === length,
    `row ${name} has ${marks(signs.length)}, crossed off or not, but starts with ${length}; ${SET_ROWS}`,
  );
  return signs.filter((sign) => sign === CROSSED).length;
}
