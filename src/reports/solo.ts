import type { Puzzle } from '../puzzles/puzzle.ts';
import { soloOf } from '../puzzles/solo/index.ts';
import type { SoloDetail } from '../puzzles/solo/key.ts';
import { CLOSED } from '../puzzles/solo/rule.ts';
import type { CommonPuzzleFields, SoloReport } from './shapes.ts';

export function reportSolo(puzzle: Puzzle<SoloDetail>): Omit<SoloReport, keyof CommonPuzzleFields> {
  const { spaces, detail } = soloOf(puzzle);
  const { names, lines, centers } = spaces;
  const { rule, clues, solution, colors, rows } = detail;
  const byName = (numbers: readonly number[]): Record<string, number> =>
    Object.fromEntries(numbers.flatMap((number, at) => (number < 0 ? [] : [[names[at], number]])));
  const open = (some: readonly number[]): number[] => some.filter((at) => clues[at] !== CLOSED);
  const neighbors = Object.fromEntries(
    open([...names.keys()]).map((at) => [
      names[at],
      open(spaces.neighbors[at]).map((n) => names[n]),
    ]),
  );
  const boxes = [0, 1].map((axis) => new Set(centers.map((center) => center[axis])).size).join('x');
  const board = {
    path: { neighbors },
    coloring: { neighbors, colors },
    sums: { levels: rows },
    loop: { boxes },
  };
  return {
    kind: 'solo',
    game: puzzle.position.game.id,
    solo: {
      rule,
      clues: byName(clues),
      solution: lines ? solution.map((line) => lines.names[line]) : byName(solution),
      ...board[rule],
    },
  };
}
