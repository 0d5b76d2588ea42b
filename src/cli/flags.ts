import { Option } from 'commander';
import { demand, within } from '../base/errors.ts';
import { MOST_PAGES, MOST_PUZZLES } from '../base/limits.ts';

/** Every flag, as commander hands it over. A command has only those that it declares. */
export interface Flags {
  readonly seed?: string;
  readonly out?: string;
  readonly paper?: string;
  readonly set?: readonly string[];
  readonly catalogue?: string;
  readonly json?: boolean;
  readonly maxNodes?: number;
  readonly maxPages?: number;
  readonly pages?: number;
  readonly count?: number;
  readonly difficulty?: string;
  readonly best?: boolean;
}

const LONGEST_SEED = 200;

function wholeNumber(flag: string, description: string, most: number): Option {
  return new Option(`${flag} <n>`, description).argParser((typed) =>
    within(flag, () => {
      const number = Number(typed.replaceAll(/[_,](?=\d{3}\b)|_/g, ''));
      demand(
        Number.isInteger(number) && number >= 1 && number <= most,
        `"${typed}" is not a whole number from 1 to ${most}`,
      );
      return number;
    }),
  );
}

function readSeed(typed: string): string {
  demand(typed.trim() !== '', '--seed is empty; give any text, or leave it out');
  demand(
    typed.length <= LONGEST_SEED,
    `--seed is too long to print; the limit is ${LONGEST_SEED} characters`,
  );
  return typed.normalize('NFC');
}

export const FLAGS = {
  seed: () =>
    new Option('--seed <text>', 'any text; the same seed prints the same pages').argParser(
      readSeed,
    ),
  out: () => new Option('-o, --out <file>', 'the file to write'),
  paper: () => new Option('--paper <name>', 'letter, a4, a5, 6x9, … (default: by your region)'),
  set: () =>
    new Option('--set <name=value>', 'a game option, such as boxes=3x3; repeatable').argParser(
      (typed, earlier: string[] | undefined) => [...(earlier ?? []), typed],
    ),
  catalogue: () => new Option('--catalogue <file>', 'your catalogue, laid over the built-in one'),
  json: () => new Option('--json', 'print data, and write a file only if --out is given'),
  maxNodes: () => wholeNumber('--max-nodes', "the solver's limit", Number.MAX_SAFE_INTEGER),
  maxPages: () =>
    wholeNumber('--max-pages', 'leave out games to stay within this many pages', 10_000),
  pages: () => wholeNumber('--pages', 'pages for each game (default: 1)', MOST_PAGES),
  puzzleCount: () => wholeNumber('--count', 'puzzles for each game (default: 6)', MOST_PUZZLES),
  boardCount: () => wholeNumber('--count', 'how many boards (default: 1)', 1000),
  difficulty: () =>
    new Option('--difficulty <level>', 'easy, medium, hard or mixed (default: mixed)'),
  best: () => new Option('--best', "prove only the position's value and one best move"),
} satisfies Record<string, () => Option>;
