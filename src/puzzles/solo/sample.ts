import { memoize } from '../../base/lists.ts';
import { Random } from '../../base/random.ts';
import type { Game } from '../../games/game.ts';
import type { SolvedBoard } from './key.ts';
import { deduce } from './rule.ts';
import { SOLO_RULES } from './rules.ts';
import { chooseBoard, thinned } from './setting.ts';

const TRIES = 50;

/** A puzzle smaller than any that is set, to be shown solved. It is the same on every page. */
export const sampleOf = memoize((game: Game): SolvedBoard | undefined => {
  const play = game.solo;
  for (let index = 0; play && index < TRIES; index++) {
    const rule = SOLO_RULES[play.rule];
    const random = new Random('sample', game.id, index);
    const { rows, spaces } = chooseBoard(game, play, 'sample', {}, random, index);
    const full = rule.compose(spaces, 'sample', random);
    const given = full && thinned(rule, spaces, full, 'sample', random);
    const solution = given && deduce(rule, spaces, given).solution;
    if (solution) return { spaces, detail: { ...given, rows, rule: play.rule, solution } };
  }
  return undefined;
});
