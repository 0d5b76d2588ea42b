// Shows how each game's puzzles come out: npm run levels [-- GAME...]
import { groupBy, sortBy } from '../src/base/lists.ts';
import { LEVELS } from '../src/games/ideas.ts';
import { GAMES } from '../src/games/registry.ts';
import { builtInCatalogue } from '../src/node/catalogue.ts';
import { levelsFor } from '../src/puzzles/levels.ts';
import { essenceOf } from '../src/puzzles/puzzle.ts';
import { findSets } from '../src/puzzles/search/sets.ts';
import { reportPackPuzzle } from '../src/reports/puzzles.ts';

const COUNT = 20;
const named = process.argv.slice(2);

function spread(values: readonly number[]): string {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return least === most ? `${least}` : `${least}–${most}`;
}

const tally = (names: readonly string[]): string =>
  sortBy([...groupBy(names, (name) => name)], ([, all]) => -all.length)
    .map(([name, all]) => `${name} ${all.length}`)
    .join(', ');

console.log('| Game | Level | Seconds | Different | Argued | Frames | Words | Ideas |');
console.log('|---|---|---|---|---|---|---|---|');
for (const game of GAMES.filter(({ id }) => named.length === 0 || named.includes(id))) {
  for (const level of LEVELS) {
    const started = process.cpuUsage();
    const levels = levelsFor(level, COUNT);
    const [puzzles] = await findSets([
      { kind: 'winning-move', entryId: game.id, game, overrides: {}, seed: 'levels', levels },
    ]);
    const seconds = process.cpuUsage(started).user / 1e6;
    const reports = puzzles.map((puzzle) => reportPackPuzzle(builtInCatalogue(), puzzle));
    const cells = [
      game.id,
      level,
      seconds.toFixed(1),
      new Set(puzzles.map(essenceOf)).size,
      reports.filter(({ complete }) => complete).length,
      spread(reports.map(({ frames }) => frames.length)),
      spread(reports.map(({ explanation }) => explanation.split(' ').length)),
      tally(reports.map(({ ideas }) => ideas.join('+'))),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
