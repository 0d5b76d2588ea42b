import { chooseGames } from '../catalogue/choices.ts';
import { readPositions } from '../catalogue/positions.ts';
import { YamlFile } from '../catalogue/yaml-file.ts';
import type { Position } from '../games/position.ts';
import { puzzlesOfCodes } from '../jobs/answer.ts';
import { puzzlesJob } from '../jobs/puzzles.ts';
import { readSettings } from '../jobs/settings.ts';
import { boardJob } from '../jobs/sheet.ts';
import { reportGame } from '../reports/games.ts';
import { showPosition, solvePosition } from '../reports/positions.ts';
import { reportPuzzle } from '../reports/puzzles.ts';
import type {
  BoardReport,
  GameReport,
  PuzzleReport,
  ShownPosition,
  SolvedPosition,
} from '../reports/shapes.ts';
import type {
  BoardOptions,
  CatalogueOptions,
  GameOptions,
  PuzzleOptions,
  SolveOptions,
} from './options.ts';
import { catalogueFor, inSession } from './session.ts';

/** The catalogue: each game's facts, rules and options. */
export function listGames(options: GameOptions = {}): GameReport[] {
  const catalogue = catalogueFor(options);
  return chooseGames(catalogue, ['all'], options.set).map((choice) =>
    reportGame(catalogue, choice),
  );
}

/** Referees the positions in the text of a position file, YAML or JSON. */
export function show(positions: string, options: CatalogueOptions = {}): ShownPosition[] {
  return read(positions, options).map(showPosition);
}

/** Solves the positions in the text of a position file, YAML or JSON. */
export function solve(positions: string, options: SolveOptions = {}): SolvedPosition[] {
  const { maxNodes } = readSettings(options);
  return read(positions, options).map((position) =>
    solvePosition(position, { maxNodes, bestOnly: options.best }),
  );
}

/** The puzzle that a printed code names, proved again. */
export function answer(code: string, options: Omit<SolveOptions, 'best'> = {}): PuzzleReport {
  const catalogue = catalogueFor(options);
  const [puzzle] = puzzlesOfCodes(catalogue, [code], readSettings(options).maxNodes);
  return reportPuzzle(catalogue, puzzle);
}

/** Blank boards of a game, named by its id or title. */
export function makeBoards(game: string, options: BoardOptions = {}): Promise<BoardReport[]> {
  return inSession(options, async (host) => (await boardJob(host, [game], host.settings)).data());
}

/** Puzzles with exactly one winning move, of a game or of `all`. */
export function makePuzzles(game: string, options: PuzzleOptions = {}): Promise<PuzzleReport[]> {
  return inSession(options, async (host) => (await puzzlesJob(host, [game], host.settings)).data());
}

function read(text: string, options: CatalogueOptions): Position[] {
  const file = new YamlFile({ name: 'positions', text });
  return readPositions(catalogueFor(options), file).map(({ position }) => position);
}
