// Whole games from the empty board, each as one `solve` in a process of its own.
import { runCommand } from './command.ts';
import { printOpenings } from './opening-table.ts';

const [{ board }] = JSON.parse(runCommand('board stained-glass --seed 0 --json').output) as {
  board: object;
}[];
const rows = Array.from({ length: 26 }, (_, row) => 50 - row);

printOpenings([
  ['Dots and Boxes 3x3', { game: 'dots-and-boxes', options: { boxes: '3x3' } }, '--best'],
  ['Dots and Boxes 3x4', { game: 'dots-and-boxes', options: { boxes: '3x4' } }, '--best'],
  ['Sim', { game: 'sim' }],
  ['Hold the Line 4x4', { game: 'hold-the-line' }],
  ['Row Call 4x4', { game: 'row-call' }],
  ['Dandelion 5x5', { game: 'dandelion', options: { size: '5x5' } }],
  ['Dandelion 6x6', { game: 'dandelion' }, '--best --max-nodes 1e8'],
  [
    'Dandelion 6x6, `plant=seeds`',
    { game: 'dandelion', options: { plant: 'seeds' } },
    '--best --max-nodes 1e8',
  ],
  ['Knight Chase 6x6', { game: 'knight-chase', options: { size: '6x6' } }],
  ['Knight Chase 8x8', { game: 'knight-chase' }],
  ['Nim, 26 rows of 25 to 50', { game: 'nim', options: { rows } }],
  ['Stained Glass, 24 panes', { game: 'stained-glass', board }],
  ['Reverse Stained Glass, 24 panes', { game: 'reverse-stained-glass', board }],
]);
