import { minBy } from '../../base/lists.ts';
import { playedOptions } from '../../games/position.ts';
import { LEVELS } from '../../games/ideas.ts';
import type { Find } from '../kind.ts';
import { essenceOf, identityOf, type Puzzle } from '../puzzle.ts';
import { attemptWarmUp } from './attempt.ts';
import { detailOf } from './solution.ts';

const TRIES = 60;

/** A sample is the clearest of this many. */
const SHORTLIST = 5;

/**
 * A warm-up to show solved above these, which share a game and a task. It has the first one's
 * options if it can, and is none of them. Undefined if there is no other.
 */
export function sampleFor(puzzles: readonly Puzzle[]): Find | undefined {
  const [{ position, level: own = 'easy', code = '' }] = puzzles;
  const { task } = detailOf(puzzles[0]);
  const { game, options } = position;
  const level = [own, ...LEVELS].find((each) => game.warmUps?.drills[each].task === task);
  if (!level) return undefined;
  const [looks, essences] = [identityOf, essenceOf].map((nameOf) => new Set(puzzles.map(nameOf)));
  const played = playedOptions(game);
  const rules = played.filter((name) => !game.options[name].smaller);

  // Two answers show that there may be several, and do not crowd the board.
  const faultsOf = (find: Find): number => {
    const { moves, winner } = detailOf(find.solution);
    const isDraw = task === 'who-won' && !winner;
    return (
      10 * Number(isDraw) + 5 * Number(essences.has(essenceOf(find))) + Math.abs(moves.length - 2)
    );
  };
  for (const kept of [played, rules]) {
    const overrides = Object.fromEntries(kept.map((name) => [name, options[name]]));
    const request = { kind: 'warm-up', game, overrides, level, seed: `sample ${code}` } as const;
    const finds: Find[] = [];
    for (let index = 0; index < TRIES && finds.length < SHORTLIST; index++) {
      const { result } = attemptWarmUp(request, index);
      if (typeof result !== 'string' && !looks.has(identityOf(result))) finds.push(result);
    }
    if (finds.length > 0) return minBy(finds, faultsOf);
  }
  return undefined;
}
