import { demand } from '../base/errors.ts';
import { chooseGames } from '../catalogue/choices.ts';
import { readPositions, type NamedPosition } from '../catalogue/positions.ts';
import { YamlFile } from '../catalogue/yaml-file.ts';
import { answerJob } from '../jobs/answer.ts';
import type { Host } from '../jobs/host.ts';
import { puzzlesJob } from '../jobs/puzzles.ts';
import { boardJob } from '../jobs/sheet.ts';
import { solveJob } from '../jobs/solve.ts';
import { reportGame } from '../reports/games.ts';
import { showPosition } from '../reports/positions.ts';
import type {
  AnyPuzzleReport,
  BoardReport,
  GameReport,
  PuzzleReport,
  ShownPosition,
  SolvedPosition,
} from '../reports/shapes.ts';
import { libraryHost } from './host.ts';
import type {
  BoardOptions,
  CatalogueOptions,
  GameOptions,
  KindOptions,
  PuzzleOptions,
  SolveOptions,
} from './options.ts';

type AnswerOptions = Omit<SolveOptions, 'best'>;

/** The catalogue: each game's facts, rules and options. */
export function listGames(options: GameOptions = {}): GameReport[] {
  const { catalogue } = libraryHost(options);
  return chooseGames(catalogue, ['all'], options.set).map((choice) =>
    reportGame(catalogue, choice),
  );
}

/** Referees the positions in the text of a position file, YAML or JSON. */
export function show(positions: string, options: CatalogueOptions = {}): ShownPosition[] {
  return read(libraryHost(options), positions).map(({ position }) => showPosition(position));
}

/** Solves the positions in the text of a position file, YAML or JSON. */
export function solve(positions: string, options: SolveOptions = {}): SolvedPosition[] {
  const host = libraryHost(options);
  return solveJob(host, read(host, positions), host.settings).data;
}

/** The puzzle that a printed code names, proved again. Only with `allKinds` may it be of any kind. */
export function answer(code: string, options: AnswerOptions & { allKinds: true }): AnyPuzzleReport;
export function answer(code: string, options?: AnswerOptions): PuzzleReport;
export function answer(
  code: string,
  options: AnswerOptions & { allKinds?: true } = {},
): AnyPuzzleReport {
  const host = libraryHost(options);
  const [report] = answerJob(host, [code], host.settings).data();
  demand(
    report.kind === 'winning-move' || options.allKinds,
    `code "${code}" is of a ${report.kind} puzzle; give allKinds: true to take it`,
  );
  return report;
}

/** Blank boards of a game, named by its id or title. */
export async function makeBoards(game: string, options: BoardOptions = {}): Promise<BoardReport[]> {
  const host = libraryHost(options);
  return (await boardJob(host, [game], host.settings)).data();
}

/** Puzzles of a game or of `all`: with exactly one winning move, unless `kind` names others. */
export function makePuzzles(
  game: string,
  options: PuzzleOptions & KindOptions,
): Promise<AnyPuzzleReport[]>;
export function makePuzzles(game: string, options?: PuzzleOptions): Promise<PuzzleReport[]>;
export async function makePuzzles(
  game: string,
  options: PuzzleOptions = {},
): Promise<AnyPuzzleReport[]> {
  const host = libraryHost(options);
  return (await puzzlesJob(host, [game], host.settings)).data();
}

const read = ({ catalogue }: Host, text: string): NamedPosition[] =>
  readPositions(catalogue, new YamlFile({ name: 'positions', text }));
