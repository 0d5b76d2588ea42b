import { maxBy, sum } from '../../base/lists.ts';
import { phrase, type Phrase, type Values } from '../../base/phrase.ts';
import { LEVELS } from '../../games/ideas.ts';
import type { SoloRuleName, SoloSpaces } from '../../games/solo.ts';
import { bounds } from '../../scene/geometry.ts';
import type { Solution } from '../puzzle.ts';
import type { SoloGivens } from './givens.ts';
import { deduce, type Inference, type Reasoned, type SoloRule } from './rule.ts';
import { SOLO_RULES } from './rules.ts';

/** What a step of each level adds to a puzzle's effort. */
const EFFORTS = { easy: 1, medium: 4, hard: 10 };

export interface SoloDetail extends SoloGivens {
  readonly rule: SoloRuleName;
  /** Each space's number or, for a loop, its lines. */
  readonly solution: readonly number[];
}

export interface SolvedBoard {
  readonly spaces: SoloSpaces;
  readonly detail: SoloDetail;
}

const rankOf = ({ deduction }: Inference): number => LEVELS.indexOf(deduction.level);

/** Undefined unless the rule's deductions solve the puzzle. */
export function soloKey(
  name: SoloRuleName,
  spaces: SoloSpaces,
  given: SoloGivens,
): Solution<SoloDetail> | undefined {
  const rule = SOLO_RULES[name];
  const { steps, solution } = withNoSpareDeduction(rule, spaces, given);
  if (!solution || steps.length === 0) return undefined;
  const [first, crux] = [steps[0], maxBy(steps, rankOf)];
  const ideas = rule.deductions
    .filter((each) => steps.some(({ deduction }) => deduction === each))
    .map((each) => each.name);
  const say = (part: string, { deduction, space, values }: Inference): Phrase =>
    phrase(`solo-${deduction.name}-${part}`, { ...placeOf(spaces, space), ...values });
  const reason = say('reason', crux);
  const caption = [crux === first ? reason : phrase('solo-when-stuck', { reason })];
  return {
    answers: [phrase('solo-answer', { marks: marksOf(name, spaces, solution) })],
    hint:
      crux === first
        ? say('nudge', first)
        : phrase('solo-two-hints', { start: say('nudge', first), later: say('nudge', crux) }),
    headline: phrase(`solo-${name}-solved`),
    ideas,
    title: phrase(`solo-${crux.deduction.name}-name`),
    frames: [{ moves: [], fresh: 0, caption, marks: [] }],
    explanation: [],
    cases: [],
    isComplete: true,
    line: [],
    effort: sum(steps.map(({ deduction }) => EFFORTS[deduction.level])),
    detail: { ...given, rule: name, solution },
  };
}

/** Solves it without those of its hardest deductions that it can spare, so that the key names none. */
function withNoSpareDeduction(rule: SoloRule, spaces: SoloSpaces, given: SoloGivens): Reasoned {
  let best = deduce(rule, spaces, given);
  if (!best.solution || best.steps.length === 0) return best;
  const { level } = maxBy(best.steps, rankOf).deduction;
  let kept = rule.deductions.slice(0, rule.deductions.findLastIndex((d) => d.level === level) + 1);
  for (const spare of kept.filter((each) => each.level === level).toReversed()) {
    const fewer = kept.filter((each) => each !== spare);
    const without = deduce(rule, spaces, given, fewer);
    if (without.solution) [best, kept] = [without, fewer];
  }
  return best;
}

/** Ways to point at a space on a board that has no coordinates. */
function placeOf({ centers }: SoloSpaces, space: number): Values {
  const [x, y] = centers[space];
  const box = bounds(centers);
  const third = (share: number): number => Math.min(2, Math.floor(3 * share || 0));
  return {
    row: new Set(centers.map((each) => each[1]).filter((other) => other <= y)).size,
    column: centers.filter((other) => other[1] === y && other[0] <= x).length,
    where: phrase('solo-where', {
      ninth: `n${3 * third((y - box.y) / box.height) + third((x - box.x) / box.width) + 1}`,
    }),
  };
}

/** What the spaces hold, in words. */
export function numbersIn(
  rule: SoloRuleName,
  { names }: SoloSpaces,
  numbers: readonly number[],
): Phrase[] {
  return numbers.flatMap((number, space) => {
    const mark = rule === 'coloring' ? phrase('solo-pattern', { color: number }) : number;
    return number < 0 ? [] : [phrase('solo-mark-in', { mark, space: names[space] })];
  });
}

function marksOf(
  rule: SoloRuleName,
  spaces: SoloSpaces,
  solution: readonly number[],
): (string | Phrase)[] {
  const { lines } = spaces;
  return lines ? solution.map((line) => lines.names[line]) : numbersIn(rule, spaces, solution);
}
