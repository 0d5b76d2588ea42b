import { demand } from '../../base/errors.ts';
import { range } from '../../base/lists.ts';
import { letter } from '../../boards/grid.ts';
import type { DiagramForm, Notation } from '../game.ts';
import type { TypedDiagram } from '../kit/diagram.ts';
import { readCellPair } from '../kit/notation.ts';
import { PLAYER_LETTERS } from '../kit/words.ts';
import type { DotsAndBoxes } from './rules.ts';

export const notation: Notation<DotsAndBoxes> = {
  write: ({ lines }, line) => lines.ends[line].map((dot) => lines.dots.name(dot)).join('-'),
  read({ lines }, text) {
    const line = lines.between(...readCellPair(lines.dots, text));
    demand(line >= 0, 'a line joins two dots that are side by side or one above the other');
    return line;
  },
  objection: () => 'that line is already drawn',
};

export const diagram: DiagramForm<DotsAndBoxes> = {
  write(state) {
    const { lines, boxes, owners } = state;
    const { dots } = lines;
    const has = (dot: number, next: number): boolean => {
      const line = lines.between(dot, next);
      return line >= 0 && state.isDrawn(line);
    };
    const rows = range(dots.rows).flatMap((row) => {
      const inRow = range(dots.columns).map((column) => dots.at(column, row));
      const across = inRow.map((dot) => (has(dot, dot + 1) ? '+---' : '+   '));
      const down = inRow.map((dot, column) => {
        const initial = PLAYER_LETTERS[owners[boxes.at(column, row)] ?? 0];
        return `${has(dot, dot + dots.columns) ? '|' : ' '} ${initial} `;
      });
      return [`${`${row + 1}`.padStart(2)}  ${across.join('')}`, `    ${down.join('')}`];
    });
    return { rows: [`    ${range(dots.columns).map(letter).join('   ')}`, ...rows.slice(0, -1)] };
  },

  read(state, typed) {
    const { lines, boxes } = state;
    const { drawn, initials } = readPicture(state, typed);
    for (const [from, to] of drawn) state.make(lines.between(from, to));
    for (const box of boxes.cells) {
      const owner = Math.max(0, PLAYER_LETTERS.indexOf(initials[box]));
      const where = `the box below and right of dot ${boxes.name(box)}`;
      if (state.sides[box] === 4) demand(owner > 0, `${where} is closed, so it needs an A or a B`);
      else demand(initials[box] === ' ', `${where} has a mark, but not four sides`);
      state.setOwner(box, owner);
    }
    const hasBoxes = state.owners.some((owner) => owner > 0);
    if (hasBoxes && !state.isOver()) state.toMove = typed.toMove;
  },
};

/** Lines and initials are found by where they stand between the dots, at any spacing. */
function readPicture(
  { lines: { dots } }: DotsAndBoxes,
  { rows }: TypedDiagram,
): { drawn: [number, number][]; initials: string[] } {
  const dotsIn = (row: string): number[] => [...row.matchAll(/[+.*•]/g)].map(({ index }) => index);
  const dotRows = range(rows.length).filter((index) => dotsIn(rows[index]).length > 0);
  demand(
    dotRows.length === dots.rows && dotRows.every((i) => dotsIn(rows[i]).length === dots.columns),
    `it should have ${dots.rows} rows of ${dots.columns} dots (+); set "boxes" under "options"`,
  );
  const drawn: [number, number][] = [];
  const initials: string[] = [];
  dotRows.forEach((index, row) => {
    const isLast = row === dots.rows - 1;
    const below = isLast || dotRows.includes(index + 1) ? '' : rows[index + 1];
    const places = dotsIn(rows[index]);
    demand(
      [...below.matchAll(/\|/g)].every((bar) => places.includes(bar.index)),
      `a | below row ${row + 1} does not stand under a dot`,
    );
    places.forEach((place, column) => {
      const dot = dots.at(column, row);
      if (below[place] === '|') drawn.push([dot, dot + dots.columns]);
      if (column === dots.columns - 1) return;
      const next = places[column + 1];
      if (/[-–—_]/.test(rows[index].slice(place, next))) drawn.push([dot, dot + 1]);
      if (!isLast)
        initials.push(
          below
            .slice(place + 1, next)
            .trim()
            .toUpperCase() || ' ',
        );
    });
  });
  return { drawn, initials };
}
