import { phrase, type Phrase } from '../../base/phrase.ts';
import { after } from '../../engine/play.ts';
import type { Move, Player } from '../../engine/state.ts';
import { add } from '../../scene/geometry.ts';
import type { Shape } from '../../scene/scene.ts';
import { label } from '../../scene/shapes.ts';
import type { Aside, Ending, Side, Tactic } from '../ideas.ts';
import { stars } from '../kit/annotations.ts';
import { SYMBOL_NAMES } from '../kit/xo-text.ts';
import { view } from './drawing.ts';
import { blockOf, finishers, gapsOf, loops, movesLeaving, openRuns, runsHelped } from './lines.ts';
import { cellOf, CHAOS, ORDER, symbolOf, type OrderAndChaos } from './rules.ts';

/** Each block takes a picture. */
const MOST_FORCED = 3;

const letterOf = (move: Move): string => SYMBOL_NAMES[symbolOf(move)];

/** Loops each line that needs one more mark, and stars its gap. */
function threatMarks(state: OrderAndChaos, side: Side): Shape[] {
  const runs = openRuns(state).filter((run) => gapsOf(state, run).length === 1);
  const gaps = runs.flatMap((run) => gapsOf(state, run)).map((cell) => state.grid.point(cell));
  return [...loops(state, runs), ...stars(gaps, side)];
}

/** Order's threats, where `mover` is to move. */
const threatsOf = (state: OrderAndChaos, player: Player, mover: Player): Move[] =>
  player === ORDER && state.toMove === mover && !state.isOver() ? finishers(state) : [];

const oneMore: Ending<OrderAndChaos> = {
  name: 'one-more',
  level: 'easy',
  isPlain: true,
  see: (state, player) =>
    threatsOf(state, player, ORDER).length > 0
      ? { values: {}, marks: (winner) => threatMarks(state, winner) }
      : undefined,
};

const twoGaps: Ending<OrderAndChaos> = {
  name: 'two-gaps',
  level: 'easy',
  see(state, player) {
    const count = new Set(threatsOf(state, player, CHAOS).map(cellOf)).size;
    if (count < 2) return undefined;
    return { values: { count }, marks: (winner) => threatMarks(state, winner) };
  },
};

/** One square finishes a line of Xs and a line of Os. */
const eitherLetter: Ending<OrderAndChaos> = {
  name: 'either-letter',
  level: 'medium',
  see(state, player) {
    const threats = threatsOf(state, player, CHAOS);
    if (!threats.some((move) => threats.includes(blockOf(move)))) return undefined;
    return { values: {}, marks: (winner) => threatMarks(state, winner) };
  },
};

/** The only block leaves a line of the other letter one short. */
const backfire: Ending<OrderAndChaos> = {
  name: 'backfire',
  level: 'medium',
  see(state, player) {
    const threats = threatsOf(state, player, CHAOS);
    if (threats.length !== 1) return undefined;
    const block = blockOf(threats[0]);
    const then = <T>(look: () => T): T => after(state, [block], look);
    if (then(() => finishers(state).length === 0)) return undefined;
    const values = { letter: letterOf(threats[0]), other: letterOf(block) };
    const helped = runsHelped(state, block).filter((run) => gapsOf(state, run).length === 2);
    return {
      values,
      // A mistake has no second picture to show the other line.
      marks: (winner) => [
        ...loops(state, winner === 'theirs' ? helped : []),
        ...threatMarks(state, winner),
      ],
      sequel: () => [
        {
          moves: [block],
          caption: phrase('backfire-caption', values),
          marks: then(() => threatMarks(state, 'yours')),
        },
      ],
    };
  },
};

const FINISHES = [twoGaps, eitherLetter, backfire];

/** The frames of `count` forced blocks, each answered with a threat, and the last with a finish. */
function forcedLine(
  state: OrderAndChaos,
  count: number,
): { end: string; asides: Aside[] } | undefined {
  const threats = finishers(state);
  if (threats.length !== 1) return undefined;
  const block = blockOf(threats[0]);
  for (const move of after(state, [block], () => movesLeaving(state, 1))) {
    const moves = [block, move];
    const found = after(state, moves, () => {
      const frame = (next: Phrase): Aside => ({
        moves,
        caption: phrase('blocked-then', { next }),
        marks: threatMarks(state, 'yours'),
      });
      if (count > 1) {
        const rest = forcedLine(state, count - 1);
        return (
          rest && { ...rest, asides: [frame(phrase('threaten-again-caption')), ...rest.asides] }
        );
      }
      for (const ending of FINISHES) {
        const sight = ending.see(state, ORDER);
        if (!sight) continue;
        const last = frame(phrase(`${ending.name}-why`, sight.values));
        return { end: ending.name, asides: [last, ...(sight.sequel?.() ?? [])] };
      }
      return undefined;
    });
    if (found) return found;
  }
  return undefined;
}

/** A mistake has just one frame, so the moves to come are faint and numbered. */
function inOnePicture(state: OrderAndChaos, asides: readonly Aside[]): Shape[] {
  const moves = asides.flatMap((aside) => aside.moves);
  const ghosts = moves.flatMap((move, index) => [
    ...view.trace(state, move).ghost,
    label(`${index + 1}`, add(state.grid.point(cellOf(move)), [0.36, -0.33]), 0.32, { bold: true }),
  ]);
  return [...ghosts, ...after(state, moves, () => threatMarks(state, 'theirs'))];
}

/** Each of Order's marks is a threat, so that Chaos never has a choice. */
const keepForcing: Ending<OrderAndChaos> = {
  name: 'keep-forcing',
  level: 'medium',
  see(state, player) {
    const [threat] = threatsOf(state, player, CHAOS);
    if (threat === undefined || backfire.see(state, player)) return undefined;
    for (let count = 1; count <= MOST_FORCED; count++) {
      const line = forcedLine(state, count);
      if (!line) continue;
      return {
        values: { letter: letterOf(threat), other: letterOf(blockOf(threat)) },
        level: count > 1 ? 'hard' : 'medium',
        ideas: [line.end],
        marks: (winner) =>
          winner === 'yours' ? threatMarks(state, winner) : inOnePicture(state, line.asides),
        sequel: () => line.asides,
      };
    }
    return undefined;
  },
};

export const endings: readonly Ending<OrderAndChaos>[] = [oneMore, ...FINISHES, keepForcing];

export const tactics: readonly Tactic<OrderAndChaos>[] = [
  {
    name: 'build-two',
    level: 'medium',
    leadsTo: FINISHES.map(({ name }) => name),
    see(state, move) {
      if (state.toMove !== ORDER) return undefined;
      const lacking = (run: number): number => gapsOf(state, run).length;
      const helped = runsHelped(state, move);
      const runs = helped.filter((run) => lacking(run) === 3);
      if (runs.length < 2 || helped.some((run) => lacking(run) < 3)) return undefined;
      return { values: { count: runs.length }, marks: () => loops(state, runs) };
    },
  },
];
