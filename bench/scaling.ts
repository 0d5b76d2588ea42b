// How time and memory grow with the size of a book.
import { GAMES } from '../src/games/registry.ts';
import { runCommand } from './command.ts';
import { printHead, printRow } from './measure.ts';

printHead(['Puzzles in the book', 'Jobs', 'Seconds', 'Peak memory, MB']);
for (const [count, jobs] of [
  [10, 1],
  [10, 2],
  [100, 2],
]) {
  const { seconds, megabytes } = runCommand(
    `pack puzzle-book --games all --count ${count} --jobs ${jobs} --seed 0 -o x.pdf`,
  );
  printRow([GAMES.length * count, jobs, seconds.toFixed(1), Math.round(megabytes)]);
}
