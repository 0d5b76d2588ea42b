// Prints the table of puzzle levels in docs/puzzles.md: npm run levels [-- GAME...]
import { LEVELS } from '../src/games/game.ts';
import { GAMES } from '../src/games/registry.ts';
import { findPuzzles } from '../src/puzzles/finder.ts';
import { levelsFor } from '../src/puzzles/levels.ts';
import type { Puzzle } from '../src/puzzles/stream.ts';

const COUNT = 12;
const named = process.argv.slice(2);

function spread(values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? `${least}` : `${least}–${most}`;
}

function tally(names: readonly (string | undefined)[]): string {
  const counts = [...new Set(names)].map(
    (name) => [name, names.filter((each) => each === name).length] as const,
  );
  return counts
    .toSorted((a, b) => b[1] - a[1])
    .map((pair) => pair.join(' '))
    .join(', ');
}

function describe(puzzles: readonly Puzzle[]): (string | number)[] {
  const count = (test: (puzzle: Puzzle) => boolean): number => puzzles.filter(test).length;
  return [
    spread(puzzles.map(({ effort }) => effort.size)),
    spread(puzzles.map(({ effort }) => effort.turns)),
    count(({ effort }) => effort.obviousFails),
    count(({ choices }) => choices >= 5),
    count(({ mover }) => mover === 1),
    tally(puzzles.map(({ key }) => key.idea)),
  ];
}

console.log('| Game | Level | Proof size | Turns | Obvious fails | 5+ moves | Player 1 | Ideas |');
console.log('|---|---|---|---|---|---|---|---|');
for (const game of GAMES.filter(({ id }) => named.length === 0 || named.includes(id))) {
  for (const difficulty of LEVELS) {
    const started = performance.now();
    const puzzles = findPuzzles({
      game,
      overrides: {},
      seed: 'levels',
      levels: levelsFor(difficulty, COUNT),
    });
    console.log(`| ${[game.id, difficulty, ...describe(puzzles)].join(' | ')} |`);
    console.error(
      `${game.id} ${difficulty}: ${((performance.now() - started) / 1000).toFixed(1)} s`,
    );
  }
}
