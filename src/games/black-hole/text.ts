import { demand } from '../../base/errors.ts';
import type { DiagramForm, Notation } from '../game.ts';
import { EMPTY } from '../kit/diagram.ts';
import { readCoordinates } from '../kit/notation.ts';
import { PLAYER_LETTERS } from '../kit/words.ts';
import type { BlackHole } from './rules.ts';

export const notation: Notation<BlackHole> = {
  write: ({ pyramid }, circle) => pyramid.name(circle),
  read({ pyramid }, text) {
    const circle = pyramid.at(...readCoordinates(text));
    demand(circle >= 0, `the pyramid has no ${text}: row 1 has a1, row 2 has a2 and b2, and so on`);
    return circle;
  },
  objection: () => 'that circle already has a number',
};

/** "A3" is player 1's 3. */
function tokenOn(state: BlackHole, turn: number): string {
  return turn === 0 ? EMPTY : `${PLAYER_LETTERS[state.writerOn(turn)]}${state.numberOn(turn)}`;
}

export const diagram: DiagramForm<BlackHole> = {
  write(state) {
    const { rows, levels } = state.pyramid;
    const write = (circle: number): string =>
      tokenOn(state, state.turns.get(circle)).padStart(2).padEnd(4);
    return {
      rows: rows.map((circles, row) => {
        const indent = ' '.repeat(2 * (levels - row));
        return `${`${row + 1}`.padStart(2)}${indent}${circles.map(write).join('')}`;
      }),
    };
  },

  read(state, typed) {
    const { pyramid } = state;
    demand(
      typed.rows.length === pyramid.levels,
      `it has ${typed.rows.length} rows, but "levels" is ${pyramid.levels}; set it under "options"`,
    );
    const tokens = typed.rows.flatMap((row, index) => {
      const words = row
        .toUpperCase()
        .replace(/^\s*\d+\s/, '')
        .trim()
        .split(/\s+/);
      demand(words.length === index + 1, `row ${index + 1} should have ${index + 1} circles`);
      return words;
    });
    const written = tokens.filter((token) => token !== EMPTY).length;
    demand(written < tokens.length, 'one circle must stay empty');
    for (let turn = 1; turn <= written; turn++) {
      const token = tokenOn(state, turn);
      demand(
        tokens.includes(token),
        `${token} is missing; the numbers go A1, B1 and so on, in turn`,
      );
      state.make(tokens.indexOf(token));
    }
  },
};
