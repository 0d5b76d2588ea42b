import { demand } from '../base/errors.ts';
import { notice, setting } from '../base/notice.ts';
import { withinLimit } from '../engine/solver.ts';
import { stateOf, type Position } from '../games/position.ts';
import { readCode, writeCode } from './code.ts';
import type { PuzzleKind } from './kind.ts';
import type { Puzzle, PuzzleKindName } from './puzzle.ts';
import { winningMove } from './winning-move/index.ts';

export const PUZZLE_KINDS: Readonly<Record<PuzzleKindName, PuzzleKind>> = {
  'winning-move': winningMove,
};

/** A user's own position as a puzzle. Undefined if the solver reaches its limit. */
export function puzzleOfPosition(
  position: Position,
  maxNodes?: number,
  kind: PuzzleKindName = 'winning-move',
): Puzzle | undefined {
  const solution = withinLimit(() => PUZZLE_KINDS[kind].solve(position, maxNodes));
  return solution && { ...solution, kind, position, entryId: position.game.id };
}

/** The puzzle that a code names, proved again. */
export function puzzleOfCode(typed: string, maxNodes?: number, content = readCode(typed)): Puzzle {
  const { kind, position, level } = content;
  const mistyped = `code "${typed}": it is mistyped, since its position is not a puzzle`;
  demand(!stateOf(position).isOver(), mistyped);
  const puzzle = puzzleOfPosition(position, maxNodes, kind);
  demand(
    puzzle,
    notice`code "${typed}": the solver reached its limit; check the code, or raise ${setting('maxNodes')}`,
  );
  demand(puzzle.answers.length === 1, mistyped);
  return { ...puzzle, level, code: writeCode(content) ?? typed };
}
