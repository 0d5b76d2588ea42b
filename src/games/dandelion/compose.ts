import { maxBy } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import { after, legalMoves } from '../../engine/play.ts';
import type { Appeal } from '../../engine/test-player.ts';
import type { Move } from '../../engine/state.ts';
import { holdBack, oneTooMany } from './ideas.ts';
import { WIND } from './meadow.ts';
import type { Dandelion } from './rules.ts';

const OPENINGS_TRIED = 40;

/** After these and one more flower, two flowers are left. */
const OPENING_MOVES = 8;

/** How far a move's appeal may be misjudged. */
const WHIM = 2.5;

/** Whether just one gust leaves a square too many, and another tempts more. */
function isHardForWind(state: Dandelion, appeal: Appeal): boolean {
  const gusts = legalMoves(state);
  const winners = gusts.filter((gust) => after(state, [gust], () => oneTooMany.see(state, WIND)));
  return (
    winners.length === 1 &&
    gusts.some((gust) => appeal(gust) > appeal(winners[0])) &&
    !after(state, winners, () => holdBack.see(state, WIND))
  );
}

/** About one game in fifty has a hard puzzle for the Wind, so many are begun and not finished. */
export function composeForWind(
  state: Dandelion,
  appeal: Appeal,
  suits: () => boolean,
  random: Random,
): Move[] | undefined {
  for (let tried = 0; tried < OPENINGS_TRIED; tried++) {
    const moves: Move[] = [];
    while (moves.length < OPENING_MOVES && !state.isOver()) {
      moves.push(maxBy(legalMoves(state), (move) => appeal(move) + random.between(0, WHIM)));
      state.make(moves[moves.length - 1]);
    }
    const flower = legalMoves(state).find((move) =>
      after(state, [move], () => suits() && isHardForWind(state, appeal)),
    );
    if (flower !== undefined) {
      state.make(flower);
      return [...moves, flower];
    }
    for (const move of moves.toReversed()) state.unmake(move);
  }
  return undefined;
}
