import { demand } from '../../base/errors.ts';
import { chunks } from '../../base/lists.ts';
import { Grid, type Size } from '../../boards/grid.ts';
import { TWO_PLAYERS, type Player } from '../../engine/state.ts';
import type { BoardSource } from '../game.ts';
import { PLAYER_LETTERS } from '../kit/words.ts';
import { fairDeal, shuffledDeal } from './fairness.ts';
import type { Deal } from './rules.ts';

export const LONGEST_SIDE = 12;

export type SplatterOptions = { size: Size; dots: 'yes' | 'no' };

export const boards: BoardSource<SplatterOptions, Deal> = {
  generate({ size, dots }, random) {
    const grid = Grid.of(size);
    demand(
      grid.count % 2 === 0,
      `two colors cannot share the ${grid.count} squares of ${size} equally; make one side even`,
    );
    return dots === 'yes' ? fairDeal(grid, random) : shuffledDeal(grid, random);
  },

  read({ rows = [] }) {
    const letters = rows.map((row) => row.toUpperCase().split(''));
    demand(letters.length > 0, 'it needs "rows", such as [ABBA, BAAB]');
    const grid = new Grid(letters[0].length, letters.length);
    demand(
      Math.max(grid.columns, grid.rows) <= LONGEST_SIDE,
      `it is ${grid.columns}x${grid.rows}; the limit is ${LONGEST_SIDE}x${LONGEST_SIDE}`,
    );
    const owners = letters.flatMap((row, index) => {
      demand(
        row.length === grid.columns,
        `row ${index + 1} has ${row.length} dots, but row 1 has ${grid.columns}`,
      );
      return row.map((letter) => {
        const owner = TWO_PLAYERS.find((player) => PLAYER_LETTERS[player] === letter);
        demand(owner, `row ${index + 1} has "${letter}"; use A for player 1 and B for player 2`);
        return owner;
      });
    });
    return evenDeal(grid, owners);
  },

  write: ({ grid, owners }) => ({
    rows: chunks(owners, grid.columns).map((row) => row.map((dot) => PLAYER_LETTERS[dot]).join('')),
  }),
  optionsOf: ({ grid }) => ({ size: `${grid.columns}x${grid.rows}` }),

  pack({ owners }, digits) {
    for (const owner of owners) digits.digit(TWO_PLAYERS.indexOf(owner), TWO_PLAYERS.length);
    return true;
  },
  unpack(digits, { size }) {
    const grid = Grid.of(size);
    const owners = grid.cells.map(() => TWO_PLAYERS[digits.digit(TWO_PLAYERS.length)]);
    return evenDeal(grid, owners);
  },
};

function evenDeal(grid: Grid, owners: readonly Player[]): Deal {
  const [one, two] = TWO_PLAYERS.map((player) => owners.filter((dot) => dot === player).length);
  demand(one > 0 && one === two, `it needs equally many of A and B, but has ${one} and ${two}`);
  return { grid, owners };
}
