import { Grid, WITH_DIAGONALS } from '../../boards/grid.ts';

export const GRID = new Grid(9, 9);

/** The small boards within the big one, and likewise the squares within a small board. */
export const THREE_BY_THREE = new Grid(3, 3);
export const BOARDS = THREE_BY_THREE.cells;
export const THREES = THREE_BY_THREE.runs(3, WITH_DIAGONALS);

/** In place of a small board: the player may choose among the open ones. */
export const ANYWHERE = BOARDS.length;

/** For each square, the small board that holds it. */
export const BOARD_OF = GRID.cells.map((cell) =>
  THREE_BY_THREE.at(Math.floor(GRID.column(cell) / 3), Math.floor(GRID.row(cell) / 3)),
);

/** For each square, the small board that it sends the rival to. */
export const TARGET_OF = GRID.cells.map((cell) =>
  THREE_BY_THREE.at(GRID.column(cell) % 3, GRID.row(cell) % 3),
);

/** For each small board, its squares in reading order. */
export const SQUARES_OF = BOARDS.map((board) =>
  GRID.cells.filter((cell) => BOARD_OF[cell] === board),
);

export const SMALL_THREES = SQUARES_OF.flatMap((squares) =>
  THREES.map((three) => three.map((place) => squares[place])),
);
