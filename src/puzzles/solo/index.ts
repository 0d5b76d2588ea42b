import { memoize } from '../../base/lists.ts';
import type { PuzzleKind } from '../kind.ts';
import type { Puzzle } from '../puzzle.ts';
import { attemptSolo, type SoloTraits } from './attempt.ts';
import { unpackGivens } from './givens.ts';
import { soloKey, type SoloDetail, type SolvedBoard } from './key.ts';

/** A solution that comes again after this many puzzles is not remembered. */
const RECENT = 20;

/** A logic puzzle on a game's own board, for one pencil and no rival. */
export const solo: PuzzleKind<SoloTraits> = {
  pace: {
    minutesEach: { easy: 3, medium: 6, hard: 10 },
    perSet: 4,
    weight: 3,
    age: (game) => game.solo?.age,
  },
  offers: (game) => game.solo !== undefined,
  attempt: attemptSolo,

  solve({ position: { game, options, board }, givens = [] }) {
    const play = game.solo;
    if (!play) return undefined;
    const spacesFor = memoize((rows: number) => play.spaces(options, board, rows));
    const given = unpackGivens(givens, (rows) => spacesFor(rows).names.length);
    return given && soloKey(play.rule, spacesFor(given.rows), given);
  },

  drawbacks: ({ traits }, before) =>
    before.slice(-RECENT).filter((other) => other.traits.solved === traits.solved).length,
};

/** A solo puzzle's board, and what is given and found on it. */
export function soloOf({ position, detail }: Puzzle<SoloDetail>): SolvedBoard {
  const { game, options, board } = position;
  if (!game.solo || !detail) throw new Error(`this is no solo puzzle of ${game.id}`);
  return { spaces: game.solo.spaces(options, board, detail.rows), detail };
}
