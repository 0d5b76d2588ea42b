import { range } from '../../src/base/lists.ts';
import type { SoloReport } from '../../src/reports/shapes.ts';

// Plain searches that read only a puzzle's JSON, and share nothing with the deductions.

type Solo = SoloReport['solo'];
type Numbers = Record<string, number>;

/** Enough to tell one from several. */
const ENOUGH = 2;

export const nameAt = (column: number, row: number) =>
  `${String.fromCharCode(97 + column)}${row + 1}`;

function paths({ clues, neighbors = {} }: Solo) {
  const spaces = Object.keys(neighbors);
  const given = new Set(Object.values(clues));
  const found: Numbers[] = [];
  const walk = (path: string[]) => {
    if (path.length === spaces.length)
      found.push(Object.fromEntries(path.map((space, index) => [space, index + 1])));
    const number = path.length + 1;
    for (const next of path.length > 0 ? neighbors[path[path.length - 1]] : spaces) {
      const fits = next in clues ? clues[next] === number : !given.has(number);
      if (fits && !path.includes(next) && found.length < ENOUGH) walk([...path, next]);
    }
  };
  walk([]);
  return found;
}

function colorings({ clues, neighbors = {}, colors = 0 }: Solo) {
  const found: Numbers[] = [];
  const fill = (filled: Numbers, [space, ...rest]: string[]) => {
    if (space === undefined) return void found.push(filled);
    for (let color = 1; color <= colors && found.length < ENOUGH; color++) {
      const clashes = neighbors[space].some((next) => filled[next] === color);
      if (!clashes && (clues[space] ?? color) === color) fill({ ...filled, [space]: color }, rest);
    }
  };
  fill(clues, Object.keys(neighbors));
  return found;
}

/** Tries each number along the foot, and adds up the diagonal that it completes. */
function pyramids({ clues, levels = 0 }: Solo) {
  // A circle at the foot that is under no clue could hold anything, and this shows it.
  const most = Math.max(...Object.values(clues)) + 1;
  const found: Numbers[] = [];
  const build = (numbers: Numbers, place: number) => {
    if (place === levels) return void found.push({ ...numbers });
    for (let foot = 1; foot <= most && found.length < ENOUGH; foot++) {
      let fits = true;
      for (let up = 0; up <= place && fits; up++) {
        const [column, row] = [place - up, levels - 1 - up];
        const name = nameAt(column, row);
        numbers[name] =
          up === 0 ? foot : numbers[nameAt(column, row + 1)] + numbers[nameAt(column + 1, row + 1)];
        fits = (clues[name] ?? numbers[name]) === numbers[name];
      }
      if (fits) build(numbers, place + 1);
    }
  };
  build({}, 0);
  return found;
}

function isOneRing(lines: string[][]) {
  const dots = lines.flat();
  if (dots.some((dot) => dots.filter((other) => other === dot).length !== 2)) return false;
  const reached = new Set(dots.slice(0, 1));
  for (const dot of reached)
    for (const line of lines) if (line.includes(dot)) line.forEach((end) => reached.add(end));
  return lines.length > 0 && reached.size === lines.length;
}

/** Puts each box inside the fence or outside it. */
function loops({ clues, boxes = '' }: Solo) {
  const [columns, rows] = boxes.split('x').map(Number);
  const wanted = range(columns * rows).map(
    (box) => clues[nameAt(box % columns, Math.floor(box / columns))],
  );
  const inside: boolean[] = [];
  const isIn = (x: number, y: number) =>
    x >= 0 && x < columns && y >= 0 && y < rows && inside[y * columns + x];
  const suits = (box: number) => {
    if (wanted[box] === undefined) return true;
    const [x, y] = [box % columns, Math.floor(box / columns)];
    const around = [isIn(x - 1, y), isIn(x + 1, y), isIn(x, y - 1), isIn(x, y + 1)];
    return around.filter((other) => other !== inside[box]).length === wanted[box];
  };
  /** Where four boxes make a checkerboard, the fence would touch itself. */
  const touches = (box: number) => {
    const [x, y] = [box % columns, Math.floor(box / columns)];
    const [own, left] = [inside[box], isIn(x - 1, y)];
    return own !== left && own === isIn(x - 1, y - 1) && left === isIn(x, y - 1);
  };
  const found: string[][] = [];
  const finish = () => {
    if (!inside.every((_, box) => suits(box))) return;
    const lines: string[][] = [];
    for (let y = 0; y <= rows; y++) {
      for (let x = 0; x <= columns; x++) {
        if (isIn(x, y) !== isIn(x, y - 1)) lines.push([nameAt(x, y), nameAt(x + 1, y)]);
        if (isIn(x, y) !== isIn(x - 1, y)) lines.push([nameAt(x, y), nameAt(x, y + 1)]);
      }
    }
    if (isOneRing(lines)) found.push(lines.map((line) => line.join('-')));
  };
  const place = (box: number) => {
    if (box === columns * rows) return finish();
    for (const side of [true, false]) {
      inside[box] = side;
      if (found.length < ENOUGH && !touches(box) && suits(box - columns)) place(box + 1);
    }
  };
  place(0);
  return found;
}

const SEARCHES = { path: paths, coloring: colorings, sums: pyramids, loop: loops };

/** Its solutions, or the first two of them. */
export const solutionsOf = (solo: Solo): Solo['solution'][] => SEARCHES[solo.rule](solo);
