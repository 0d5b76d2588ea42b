import { demand } from '../base/errors.ts';
import { notice, setting } from '../base/notice.ts';
import { entryOf } from '../catalogue/choices.ts';
import type { Catalogue } from '../catalogue/entry.ts';
import { withinLimit } from '../engine/solver.ts';
import { stateOf } from '../games/position.ts';
import { splitCodes } from '../puzzles/code-text.ts';
import { readCode, writeCode } from '../puzzles/code.ts';
import { makeKey } from '../puzzles/key.ts';
import type { ProvedPuzzle } from '../reports/puzzles.ts';

/** The puzzle that a code names, proved again. */
export function puzzleOfCode(
  catalogue: Catalogue,
  typed: string,
  maxNodes?: number,
  coded = readCode(typed),
): ProvedPuzzle {
  const { position, level } = coded;
  const mistyped = `code "${typed}": it is mistyped, since its position is not a puzzle`;
  demand(!stateOf(position).isOver(), mistyped);
  const key = makeKey(position, maxNodes);
  demand(key.winners.length === 1, mistyped);
  return { entry: entryOf(catalogue, position.game), key, level, code: writeCode(coded) ?? typed };
}

/** The puzzles that codes name, proved again. */
export function puzzlesOfCodes(
  catalogue: Catalogue,
  typed: readonly string[],
  maxNodes?: number,
): ProvedPuzzle[] {
  return splitCodes(typed).map((code) => {
    const puzzle = withinLimit(() => puzzleOfCode(catalogue, code, maxNodes));
    demand(
      puzzle,
      notice`code "${code}": the solver reached its limit; check the code, or raise ${setting('maxNodes')}`,
    );
    return puzzle;
  });
}
