import { blackHole } from './black-hole/index.ts';
import { bridges } from './bridges/index.ts';
import { bunchOfGrapes } from './bunch-of-grapes/index.ts';
import { crossed } from './crossed/index.ts';
import { dandelion } from './dandelion/index.ts';
import { dotsAndBoxes } from './dots-and-boxes/index.ts';
import type { Game } from './game.ts';
import { holdTheLine } from './hold-the-line/index.ts';
import { knightChase } from './knight-chase/index.ts';
import { lasso } from './lasso/index.ts';
import { nim } from './nim/index.ts';
import { numberChain } from './number-chain/index.ts';
import { orderAndChaos } from './order-and-chaos/index.ts';
import { prophecies } from './prophecies/index.ts';
import { rowCall } from './row-call/index.ts';
import { sim } from './sim/index.ts';
import { sos } from './sos/index.ts';
import { splatter } from './splatter/index.ts';
import { reverseStainedGlass, stainedGlass } from './stained-glass/index.ts';
import { ultimateTicTacToe } from './ultimate-tic-tac-toe/index.ts';

/** Every game, under the number that its puzzle codes carry. A number is never changed or reused. */
export const GAMES_BY_NUMBER: ReadonlyMap<number, Game> = new Map<number, Game>([
  [1, dotsAndBoxes],
  [2, lasso],
  [3, ultimateTicTacToe],
  [4, sim],
  [5, nim],
  [6, bridges],
  [7, orderAndChaos],
  [8, dandelion],
  [9, sos],
  [10, holdTheLine],
  [11, blackHole],
  [12, bunchOfGrapes],
  [13, splatter],
  [14, rowCall],
  [15, knightChase],
  [16, stainedGlass],
  [17, reverseStainedGlass],
  [18, crossed],
  [19, numberChain],
  [20, prophecies],
]);

export const GAMES: readonly Game[] = [...GAMES_BY_NUMBER.values()];
