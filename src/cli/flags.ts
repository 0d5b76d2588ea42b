import { Option } from 'commander';
import type { TypedSettings } from '../jobs/settings.ts';

/** Every flag, as it was typed. A command has only those that it declares. */
export interface Flags extends TypedSettings {
  readonly out?: string;
  readonly svg?: string;
  readonly catalogue?: readonly string[];
  readonly lang?: string;
  readonly font?: string;
  readonly roster?: string;
  readonly template?: string;
  readonly json?: boolean;
  readonly best?: boolean;
  readonly open?: boolean;
}

const flag = (usage: string, description: string) => (): Option => new Option(usage, description);

const repeatable = (usage: string, description: string) => (): Option =>
  new Option(usage, `${description}; repeatable`).argParser(
    (typed, earlier: string[] | undefined) => [...(earlier ?? []), typed],
  );

/** Always the same, so that a bookmarked pack opens again. */
export const USUAL_PORT = 8642;

export const FLAGS = {
  seed: flag('--seed <text>', 'any text; the same seed prints the same pages'),
  out: flag('-o, --out <file>', 'the file to write'),
  paper: flag('--paper <name>', 'letter, a4, a5, 6x9, … (default: by your region)'),
  largePrint: flag('--large-print', 'type of 16 points or more'),
  color: flag('--color', 'add color; the pages still work in black and white'),
  font: flag('--font <file>', 'a .ttf or .otf font, such as one with the letters of a name'),
  booklet: flag('--booklet', 'two pages a side, to fold and staple'),
  flip: flag('--flip <edge>', "short or long: your printer's duplex edge (default: short)"),
  set: repeatable('--set <name=value>', 'a game option, such as boxes=3x3'),
  catalogue: repeatable('--catalogue <file>', 'your catalogue, laid over the built-in one'),
  lang: flag('--lang <code>', 'the language of the pages: en or es (default: en)'),
  json: flag('--json', 'print data; a PDF is then written only if --out names it'),
  maxNodes: flag('--max-nodes <n>', "the solver's limit"),
  jobs: flag('--jobs <n>', 'worker threads (default: one for each core, up to 8)'),
  best: flag('--best', "prove only the position's value and one best move"),
  pages: flag('--pages <n>', 'pages for each game (default: 1)'),
  boardCount: flag('--count <n>', 'how many boards (default: 1)'),

  players: flag('--players <list>', 'names and ages, such as Mia:6,Leo:10'),
  age: flag('--age <n>', "the youngest player's age"),
  minutes: flag('--minutes <n>', 'the time to fill'),
  title: flag('--title <text>', 'the title on the cover'),
  games: () => new Option('--games <game...>', 'pick the games by hand, such as sim,nim'),
  maxPages: flag('--max-pages <n>', "the most pages, with a booklet's spare ones"),

  puzzleCount: flag('--count <n>', 'puzzles of each game'),
  difficulty: flag('--difficulty <level>', 'easy, medium, hard or mixed'),
  leaveOut: repeatable('--leave-out <code|file>', "a puzzle's code, or an earlier book's manifest"),
  svg: flag('--svg <folder>', 'also write each puzzle and key there, as SVG'),

  roster: flag('--roster <file>', 'the class: a list of names, or CSV or TSV'),
  nameColumn: repeatable(
    '--name-column <column>',
    "the roster's column of names, by header or number",
  ),
  header: flag('--header <yes|no>', 'whether the roster has a header'),
  versions: flag('--versions <n|each>', 'different sheets at the same levels (default: 1)'),
  duplex: flag('--duplex', 'start each student on a new sheet of paper'),
  codes: flag('--codes', "print the puzzles' codes, which give the answers away"),
  template: flag('--template <file>', 'your own worksheet template'),

  port: flag('--port <n>', `the port to serve on, or 0 for any free one (default: ${USUAL_PORT})`),
  noOpen: flag('--no-open', 'do not open the browser'),
} satisfies Record<string, () => Option>;
