import { Random } from '../../base/random.ts';
import { writeCode } from '../code.ts';
import type { Attempt, AttemptRequest } from '../kind.ts';
import { packGivens } from './givens.ts';
import { soloKey } from './key.ts';
import { deduce } from './rule.ts';
import { SOLO_RULES } from './rules.ts';
import { chooseBoard, facingOneWay, thinned } from './setting.ts';

/** A board may be dear to grow, so each is given several sets of clues. */
const TRIES_PER_BOARD = 30;

/** No code has room for the clues of a larger board. */
const MOST_SPACES = 64;

/** What a try costs, for each space and each other space, and what a grown board does. */
const WORK_PER_PAIR = 4;
const WORK_PER_GROWN_SPACE = 500;

export interface SoloTraits {
  /** Equal for puzzles that have the same solution, but for a turn or a reflection. */
  readonly solved: string;
}

export function attemptSolo(request: AttemptRequest, index: number): Attempt<SoloTraits> {
  const { kind, game, overrides, level, seed } = request;
  const play = game.solo;
  if (!play) return { result: 'no such ending', work: 1 };
  const rule = SOLO_RULES[play.rule];
  const random = new Random(seed, game.id, kind, level, index);
  const { position, rows, spaces } = chooseBoard(game, play, level, overrides, random, index);
  const count = spaces.names.length;
  let work = game.boards ? WORK_PER_GROWN_SPACE * count : 0;
  if (count > MOST_SPACES) return { result: 'code too long', work };

  for (let tries = 0; tries < TRIES_PER_BOARD; tries++) {
    work += WORK_PER_PAIR * count * count;
    const full = rule.compose(spaces, level, random);
    if (!full) break;
    const few = thinned(rule, spaces, full, level, random);
    if (!few) continue;
    // The easiest step is always taken, so one of this level shows that the level below gets stuck.
    const { steps } = deduce(rule, spaces, few);
    if (!steps.some(({ deduction }) => deduction.level === level)) continue;
    const given = { ...few, clues: facingOneWay(spaces, few.clues), rows };
    const givens = packGivens(given);
    const code = writeCode({ kind, position, level, givens });
    if (!code) return { result: 'code too long', work };
    const solution = soloKey(play.rule, spaces, given);
    if (!solution) continue;
    const traits = {
      solved: `${spaces.neighbors.join(';')} ${facingOneWay(spaces, full.clues).join()}`,
    };
    return { result: { position, givens, level, code, solution, traits }, work };
  }
  return { result: 'no such ending', work };
}
