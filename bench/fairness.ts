// Prints the table of Splatter's deals in docs/games.md: npm run fairness
import { range } from '../src/base/lists.ts';
import { Random } from '../src/base/random.ts';
import { Grid } from '../src/boards/grid.ts';
import {
  FAIR_SHARE,
  fairDeal,
  firstPlayerWins,
  shuffledDeal,
} from '../src/games/splatter/fairness.ts';
import { Splatter } from '../src/games/splatter/rules.ts';

const DEALS = 200;
const GAMES = 500;

const percent = (share: number): string => `${Math.round(100 * share)}%`;

console.log(
  `| ${DEALS} deals, ${GAMES} games each | Favored color wins (median) | Deals at ${percent(FAIR_SHARE)} or less | Worst deal |`,
);
console.log('|---|---|---|---|');
for (const [name, deal] of Object.entries({ 'As printed': fairDeal, 'Dealt once': shuffledDeal })) {
  const shares = range(DEALS)
    .map((index) => new Splatter(deal(new Grid(6, 6), new Random('deal', index))))
    .map((state, index) => firstPlayerWins(state, GAMES, new Random('fresh games', index)) / GAMES)
    .map((share) => Math.max(share, 1 - share))
    .toSorted((a, b) => a - b);
  const fair = shares.filter((share) => share <= FAIR_SHARE).length / DEALS;
  console.log(
    `| ${name} | ${[shares[DEALS / 2], fair, shares[DEALS - 1]].map(percent).join(' | ')} |`,
  );
}
