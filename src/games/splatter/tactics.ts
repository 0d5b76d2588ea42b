import type { Values } from '../../base/phrase.ts';
import { after } from '../../engine/play.ts';
import { rivalOf, type Move } from '../../engine/state.ts';
import type { Ending, Tactic } from '../ideas.ts';
import { standsOut } from '../kit/points.ts';
import { attackers, RACES, safeDots, twoWays } from './ideas.ts';
import { cellOf, gainOf, isSplat, type Splatter } from './rules.ts';

/** With more dots than this, the rival's replies to two threats each need a count. */
const MOST_SEEN_AT_ONCE = 2;

/** The first count by which a move wins the race, and what it says. */
function raceAfter(
  state: Splatter,
  move: Move,
): { race: Ending<Splatter>; values: Values } | undefined {
  const you = state.toMove;
  return after(state, [move], () => {
    for (const race of RACES) {
      const sight = race.see(state, you);
      if (sight) return { race, values: sight.values };
    }
    return undefined;
  });
}

/** A way into a race. It is hard if the move wins only by two threats that must be counted out. */
const tactic = (
  name: string,
  valuesOf: (state: Splatter, move: Move) => Values | undefined,
): Tactic<Splatter> => ({
  name,
  level: 'easy',
  leadsTo: RACES.map((race) => race.name),
  see(state, move) {
    const values = valuesOf(state, move);
    if (!values) return undefined;
    const rival = rivalOf(state.toMove);
    const theirs = state.dotsLeft[rival] - state.hits(move, rival);
    const isHard = theirs > MOST_SEEN_AT_ONCE && raceAfter(state, move)?.race === twoWays;
    return { values, level: isHard ? 'hard' : undefined };
  },
});

const tradeOf = (state: Splatter, move: Move): Values => ({
  taken: state.hits(move, rivalOf(state.toMove)),
  spent: state.hits(move, state.toMove),
});

/** How many of your dots a move puts out of the rival's reach. */
function freedBy(state: Splatter, move: Move): number {
  const you = state.toMove;
  const before = safeDots(state, you);
  return after(state, [move], () => safeDots(state, you)).filter((at) => !before.includes(at))
    .length;
}

export const tactics: readonly Tactic<Splatter>[] = [
  tactic('best-trade', (state, move) =>
    standsOut(state, move, (each) => gainOf(state, each)) ? tradeOf(state, move) : undefined,
  ),
  tactic('rescue', (state, move) =>
    standsOut(state, move, (each) => freedBy(state, each))
      ? { ...tradeOf(state, move), freed: freedBy(state, move) }
      : undefined,
  ),
  // A dot never harms its owner, so if only one drip wins, the race needs every other dot.
  tactic('spare-dot', (state, move) => {
    const won = isSplat(move) ? undefined : raceAfter(state, move);
    const exposed = attackers(state, cellOf(move)).length > 0 ? 'yes' : 'no';
    return won && { ...won.values, exposed };
  }),
];
