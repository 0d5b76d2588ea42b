import type { Puzzle } from '../../puzzles/puzzle.ts';
import { beatThePagePages } from '../beat-the-page/index.ts';
import { soloPages } from '../solo/index.ts';
import { warmUpPages } from '../warm-up/index.ts';
import type { KindPages } from './kind-pages.ts';
import { winningMovePages } from './winning-move.ts';

const PAGES: Readonly<Record<Puzzle['kind'], KindPages>> = {
  'winning-move': winningMovePages,
  'warm-up': warmUpPages,
  'beat-the-page': beatThePagePages,
  solo: soloPages,
};

export const pagesFor = ({ kind }: Pick<Puzzle, 'kind'>): KindPages => PAGES[kind];
