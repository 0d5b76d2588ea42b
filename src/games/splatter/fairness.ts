import { minBy } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import type { Grid } from '../../boards/grid.ts';
import { winnerOf } from '../../engine/play.ts';
import { TWO_PLAYERS } from '../../engine/state.ts';
import { playOut } from '../../engine/test-player.ts';
import { gainOf, Splatter, type Deal } from './rules.ts';

/** The largest share of the test games that one color may win. */
export const FAIR_SHARE = 0.65;

/** Most deals are plainly lopsided, so games come in batches and a deal can fail after any. */
const GAMES_PER_BATCH = 16;
const BATCHES = 4;
const MOST_TRIES = 16;

export function shuffledDeal(grid: Grid, random: Random): Deal {
  return { grid, owners: random.shuffled(grid.cells.map((cell) => TWO_PLAYERS[cell % 2])) };
}

/** The first deal that passes its test games, or else the one that came closest. */
export function fairDeal(grid: Grid, random: Random): Deal {
  const failed: { deal: Deal; share: number }[] = [];
  while (failed.length < MOST_TRIES) {
    const deal = shuffledDeal(grid, random);
    const share = favoriteShare(new Splatter(deal), random);
    if (share <= FAIR_SHARE) return deal;
    failed.push({ deal, share });
  }
  return minBy(failed, ({ share }) => share).deal;
}

/** How many of `games` player 1 wins, with the test player on both sides. */
export function firstPlayerWins(state: Splatter, games: number, random: Random): number {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const moves = playOut(state, (move) => gainOf(state, move), random);
    if (winnerOf(state) === 1) wins++;
    for (const move of moves.toReversed()) state.unmake(move);
  }
  return wins;
}

/** An estimate of how often the better placed color wins. */
function favoriteShare(state: Splatter, random: Random): number {
  let wins = 0;
  let share = 0;
  for (let batch = 1; batch <= BATCHES && share <= FAIR_SHARE; batch++) {
    wins += firstPlayerWins(state, GAMES_PER_BATCH, random);
    const games = batch * GAMES_PER_BATCH;
    share = Math.max(wins, games - wins) / games;
  }
  return share;
}
