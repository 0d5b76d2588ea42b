// Prints the table of puzzle levels in docs/puzzles.md: npm run levels [-- GAME...]
import { LEVELS } from '../src/games/game.ts';
import { GAMES } from '../src/games/registry.ts';
import type { Find } from '../src/puzzles/kind.ts';
import { levelsFor } from '../src/puzzles/levels.ts';
import { findPuzzles } from '../src/puzzles/search/finder.ts';
import type { Traits } from '../src/puzzles/winning-move/attempt.ts';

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

function describe(puzzles: readonly Traits[]): (string | number)[] {
  const count = (test: (puzzle: Traits) => boolean): number => puzzles.filter(test).length;
  return [
    spread(puzzles.map(({ effort }) => effort.size)),
    spread(puzzles.map(({ effort }) => effort.turns)),
    count(({ effort }) => effort.obviousFails),
    count(({ choices }) => choices >= 5),
    count(({ mover }) => mover === 1),
    tally(puzzles.map(({ idea }) => idea)),
  ];
}

console.log('| Game | Level | Proof size | Turns | Obvious fails | 5+ moves | Player 1 | Ideas |');
console.log('|---|---|---|---|---|---|---|---|');
for (const game of GAMES.filter(({ id }) => named.length === 0 || named.includes(id))) {
  for (const difficulty of LEVELS) {
    const started = performance.now();
    const puzzles = findPuzzles({
      kind: 'winning-move',
      game,
      overrides: {},
      seed: 'levels',
      levels: levelsFor(difficulty, COUNT),
    }).map((find) => (find as Find<Traits>).traits);
    console.log(`| ${[game.id, difficulty, ...describe(puzzles)].join(' | ')} |`);
    console.error(
      `${game.id} ${difficulty}: ${((performance.now() - started) / 1000).toFixed(1)} s`,
    );
  }
}
