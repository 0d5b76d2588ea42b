import { readPositions } from './catalogue/positions.ts';
import { YamlFile } from './catalogue/yaml-file.ts';
import type { AnalysisOptions } from './engine/analysis.ts';
import type { Position } from './games/position.ts';
import { builtInCatalogue } from './node/assets.ts';
import { quietWorkshop } from './node/workshop.ts';
import { orderPuzzles } from './orders/puzzles.ts';
import { readSettings } from './orders/settings.ts';
import type { Difficulty } from './puzzles/levels.ts';
import { showPosition, solvePosition } from './reports/positions.ts';
import type { ShownPosition, SolvedPosition } from './reports/positions.ts';
import type { PuzzleReport } from './reports/puzzles.ts';

export { UserError } from './base/errors.ts';
export type { Difficulty, PuzzleReport, ShownPosition, SolvedPosition };

function positionsIn(text: string): Position[] {
  const file = new YamlFile({ name: 'positions', text });
  return readPositions(builtInCatalogue(), file).map(({ position }) => position);
}

/** The built-in games. */
export function listGames(): { id: string; title: string }[] {
  return builtInCatalogue().entries.map(({ id, title }) => ({ id, title }));
}

/** Referees the positions in the text of a position file, YAML or JSON. */
export function show(positions: string): ShownPosition[] {
  return positionsIn(positions).map(showPosition);
}

/** Solves the positions in the text of a position file, YAML or JSON. */
export function solve(positions: string, options: AnalysisOptions = {}): SolvedPosition[] {
  return positionsIn(positions).map((position) => solvePosition(position, options));
}

export interface PuzzleOptions {
  readonly seed: string;
  /** 1 if left out. */
  readonly count?: number;
  /** `mixed` if left out. */
  readonly difficulty?: Difficulty;
  /** Game options, as `--set` takes them: `['boxes=3x3']`. */
  readonly set?: readonly string[];
}

/** Puzzles with exactly one winning move, for a game named by its id or title. */
export async function makePuzzles(game: string, options: PuzzleOptions): Promise<PuzzleReport[]> {
  return (await orderPuzzles(quietWorkshop(), [game], readSettings(options))).data();
}
