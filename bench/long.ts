// The two large boards of Dots and Boxes: npm run bench -- long
import { printOpenings } from './opening-table.ts';

printOpenings(
  ['3x5', '4x4'].map((boxes) => [
    `Dots and Boxes ${boxes}`,
    { game: 'dots-and-boxes', options: { boxes } },
    '--best --max-nodes 1e10',
  ]),
);
