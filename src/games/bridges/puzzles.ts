import { sum } from '../../base/lists.ts';
import { phrase } from '../../base/phrase.ts';
import { parts } from '../../boards/graph.ts';
import { after, legalMoves } from '../../engine/play.ts';
import type { Puzzling } from '../game.ts';
import { gameOver } from '../kit/endings.ts';
import type { Level } from '../ideas.ts';
import { numbered, regionIdentity } from '../kit/regions.ts';
import { sectionsOf, type Bridges } from './rules.ts';

const SECTIONS: Record<Level, readonly [number, number]> = {
  easy: [12, 15],
  medium: [15, 18],
  hard: [21, 26],
};

/** The stretches of open land that have room for a bridge: any three joined sections hold one. */
function patchesOf(state: Bridges): number[][] {
  return parts(state.neighbors, (section) => state.isFree(section)).filter(
    ({ length }) => length >= 3,
  );
}

const mostBridgesIn = (patch: readonly number[]): number => Math.floor(patch.length / 3);

/** Whether the land is down to an even number of patches that hold one bridge each. */
function isPairedOff(state: Bridges): boolean {
  const open = patchesOf(state);
  return open.length % 2 === 0 && open.every((patch) => mostBridgesIn(patch) === 1);
}

/** Whether every bridge has an answer after which `isReached`. */
function canAlwaysAnswer(state: Bridges, isReached: () => boolean): boolean {
  const hasAnswer = (): boolean =>
    legalMoves(state).some((move) => after(state, [move], isReached));
  return legalMoves(state).every((reply) => after(state, [reply], hasAnswer));
}

export const puzzles: Puzzling<Bridges, { sections: number }> = {
  options: (level, random) => ({ sections: random.integer(...SECTIONS[level]) }),

  fewestPlayed: 1,
  proofSizes: { easy: 1, medium: 12, hard: 60 },
  hardTurns: 2,

  /** A beginner builds where the land is wide open. */
  appeal(state, move) {
    const open = new Set<number>();
    for (const section of sectionsOf(move)) {
      for (const next of state.neighbors[section]) if (state.isFree(next)) open.add(next);
    }
    return open.size / 4;
  },

  /** Patches that hold one bridge each can be counted off. */
  isWon: (state, player) => state.toMove !== player && isPairedOff(state),

  identity: (state) => regionIdentity(state.board, state.key()),
  endings: [gameOver],
  tactics: [],
  explain: (solution) => after(solution.state, [solution.answer], () => explainRest(solution)),
};

/** Why the land that the answer leaves is lost for the rival, who is to move in `state`. */
function explainRest({ state, line }: ProvedMove<Bridges>): Idea {
  const open = patchesOf(state);
  if (open.length === 0) return phrase('no-room');
  const most = sum(open.map(mostBridgesIn));
  const patches = open.map((patch) => phrase('patch', { sections: numbered(patch).join(', ') }));
  const values = { patches, count: open.length, most };
  if (isPairedOff(state)) return phrase('patches', values);
  if (canAlwaysAnswer(state, () => state.isOver())) return phrase('two-more', values);
  if (canAlwaysAnswer(state, () => isPairedOff(state))) return phrase('cut', values);
  return phrase('even', { ...values, more: line.length - 1 });
}
