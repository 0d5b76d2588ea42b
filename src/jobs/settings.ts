import { demand, within } from '../base/errors.ts';
import { foldName, requireName } from '../base/names.ts';
import { notice, setting } from '../base/notice.ts';
import { FLIPS, paperNamed } from '../pages/layout/paper.ts';
import { KIND_NAMES, RISING_KINDS, type PuzzleKindName } from '../puzzles/kind-names.ts';
import { DIFFICULTIES } from '../puzzles/levels.ts';
import { readPlayers } from './players.ts';
import * as limits from '../base/limits.ts';

// Every setting is declared here, once. Its flag, its option in the library, its place in a web
// address and its name in a message all follow from that.

export interface Setting {
  readonly help: string;
  /** What `--help` shows after the flag. A switch has none. */
  readonly value?: string;
  /** Judges the value as it was typed, so that a mistake gets the same words everywhere. */
  readonly read?: Reader<unknown>;
  readonly isList?: boolean;
  /** What the web page calls it, if the page has it, and the value that it starts with there. */
  readonly label?: string;
  readonly preset?: string;
  /** It holds children's names or words from a class list, so no web address may have it. */
  readonly isPrivate?: boolean;
}

export type SettingGroup = Readonly<Record<string, Setting>>;

type Reader<T> = (typed: string) => T;

function wholeNumber(most: number, least = 1): Reader<number> {
  return (typed) => {
    const digits = typed
      .normalize('NFKC')
      .trim()
      .replaceAll(/[_,](?=\d{3}\b)|_/g, '');
    const number = digits === '' ? NaN : Number(digits);
    demand(
      Number.isInteger(number) && number >= least && number <= most,
      `"${typed}" is not a whole number from ${least} to ${most}`,
    );
    return number;
  };
}

export function readLine(typed: string): string {
  demand(typed.trim() !== '', 'it is empty; give some text, or leave it out');
  demand(
    typed.length <= limits.LONGEST_LINE,
    `it is too long to print; the limit is ${limits.LONGEST_LINE} characters`,
  );
  return typed.normalize('NFC');
}

function readVersions(typed: string): number | 'each' {
  if (foldName(typed) === 'each') return 'each';
  demand(/\d/.test(typed), `"${typed}" is neither a number nor "each"`);
  return wholeNumber(limits.MOST_VERSIONS)(typed);
}

function readKinds(typed: string): PuzzleKindName[] {
  const names = typed
    .split(/[,;]|\s+(?=winning|warm|beat|solo)/i)
    .filter((name) => name.trim() !== '');
  const kinds = new Set(names.map((name) => requireName('kind', name, [...KIND_NAMES, 'all'])));
  demand(kinds.size > 0, 'name a kind, or leave it out');
  return RISING_KINDS.filter((kind) => kinds.has(kind) || kinds.has('all'));
}

const oneOf =
  <const T extends string>(kind: string, names: readonly T[]): Reader<T> =>
  (typed) =>
    requireName(kind, typed, names);

export const WORDS = {
  lang: {
    value: 'code',
    help: 'the language of the pages: en or es (default: en)',
    label: 'Language',
    preset: 'en',
  },
  catalogue: { value: 'file', isList: true, help: 'your catalogue, laid over the built-in one' },
} satisfies SettingGroup;

export const GAME = {
  set: { value: 'name=value', isList: true, help: 'a game option, such as boxes=3x3' },
  ...WORDS,
} satisfies SettingGroup;

export const LOOKS = {
  paper: {
    value: 'name',
    read: paperNamed,
    help: 'letter, a4, a5, 6x9, … (default: by your region)',
    label: 'Paper',
  },
  largePrint: { help: 'type of 16 points or more', label: 'Large print' },
  color: { help: 'add color; the pages still work in black and white', label: 'Color' },
  font: { value: 'file', help: 'a .ttf or .otf font, such as one with the letters of a name' },
} satisfies SettingGroup;

export const PAGE = {
  seed: {
    value: 'text',
    read: readLine,
    help: 'any text; the same seed prints the same pages',
    label: 'Seed',
  },
  ...LOOKS,
  ...GAME,
} satisfies SettingGroup;

export const FOLDING = {
  booklet: { help: 'two pages a side, to fold and staple', label: 'Booklet' },
  flip: {
    value: 'edge',
    read: (typed) => requireName('edge', typed.replace(/[ -]?edge$/i, ''), FLIPS),
    help: "short or long: your printer's duplex edge (default: short)",
    label: 'Your printer flips on the',
    preset: 'short',
  },
} satisfies SettingGroup;

export const SOLVING = {
  best: { help: "prove only the position's value and one best move" },
  maxNodes: { value: 'n', read: wholeNumber(limits.MOST_NODES), help: "the solver's limit" },
} satisfies SettingGroup;

export const FINDING = {
  count: {
    value: 'n',
    read: wholeNumber(limits.MOST_PUZZLES),
    help: 'puzzles of each game',
    label: 'Puzzles of each game',
  },
  difficulty: {
    value: 'level',
    read: oneOf('level', DIFFICULTIES),
    help: 'easy, medium, hard or mixed',
    label: 'Puzzle level',
  },
  kind: {
    value: 'kind,...',
    read: readKinds,
    help: 'winning-move, warm-up, beat-the-page, solo or all',
    label: 'Kinds of puzzle',
  },
  leaveOut: {
    value: 'code|file',
    isList: true,
    help: "a puzzle's code, or an earlier book's manifest",
  },
  maxNodes: SOLVING.maxNodes,
  jobs: {
    value: 'n',
    read: wholeNumber(limits.MOST_JOBS),
    help: 'worker threads (default: one for each core, up to 8)',
  },
} satisfies SettingGroup;

export const SHEET = {
  pages: {
    value: 'n',
    read: wholeNumber(limits.MOST_PAGES),
    help: 'pages for each game (default: 1)',
  },
} satisfies SettingGroup;

export const PACK = {
  players: {
    value: 'list',
    read: readPlayers,
    help: 'names and ages, such as "Mia:6,Leo:10"',
    label: 'Who is playing?',
    isPrivate: true,
  },
  age: {
    value: 'n',
    read: wholeNumber(limits.OLDEST),
    help: "the youngest player's age",
    label: 'Youngest player’s age',
  },
  minutes: {
    value: 'n',
    read: wholeNumber(limits.MOST_MINUTES),
    help: 'the time to fill',
    label: 'How long is the trip?',
    preset: '120',
  },
  volume: {
    value: 'n',
    read: wholeNumber(limits.MOST_VOLUMES),
    help: "the Nth pack of a seed's series, with new games and puzzles",
    label: 'Volume',
    preset: '1',
  },
  title: { value: 'text', read: readLine, help: 'the title on the cover', label: 'Title' },
  games: {
    value: 'game...',
    isList: true,
    help: 'pick the games, such as "sim,nim"',
    label: 'Games',
  },
  maxPages: {
    value: 'n',
    read: wholeNumber(Number.MAX_SAFE_INTEGER),
    help: "the most pages, with a booklet's spare ones",
    label: 'Most pages',
  },
} satisfies SettingGroup;

export const CLASS = {
  roster: {
    value: 'file',
    help: 'the class: a list of names, CSV, TSV or .xlsx',
    label: 'Class list',
    isPrivate: true,
  },
  rosterSheet: {
    value: 'sheet',
    help: "the workbook's sheet with the class, by name or number",
    label: 'Sheet',
    isPrivate: true,
  },
  nameColumn: {
    value: 'column',
    isList: true,
    help: "the roster's column of names, by header or number",
    label: 'Column of names',
    isPrivate: true,
  },
  levelColumn: {
    value: 'column',
    help: "the roster's column of levels, by header or number, or none",
    label: 'Column of levels',
    isPrivate: true,
  },
  header: {
    value: 'yes|no',
    read: oneOf('value', ['yes', 'no']),
    help: 'whether the roster has a header',
    label: 'Its first row is',
    isPrivate: true,
  },
  versions: {
    value: 'n|each',
    read: readVersions,
    help: 'different sheets at the same levels (default: 1)',
    label: 'Versions',
    preset: '1',
  },
  duplex: { help: 'start each student on a new sheet of paper', label: 'Both sides' },
  codes: { help: "print the puzzles' codes, which give the answers away", label: 'Puzzle codes' },
  template: { value: 'file', help: 'your own worksheet template' },
} satisfies SettingGroup;

/** Always the same, so that a bookmarked pack opens again. */
export const USUAL_PORT = 8642;

/** Those that only the command has. */
export const OUTPUT = {
  out: { value: 'file', help: 'the file to write' },
  svg: { value: 'folder', help: 'also write each puzzle and key there, as SVG' },
  json: { help: 'print data; a PDF is then written only if --out names it' },
  allKinds: { help: 'list puzzles of every kind in the data, not only winning moves' },
  port: {
    value: 'n',
    read: wholeNumber(65_535, 0),
    help: `the port to serve on, or 0 for any free one (default: ${USUAL_PORT})`,
  },
  noOpen: { help: 'do not open the browser' },
} satisfies SettingGroup;

export const SETTINGS = {
  ...PAGE,
  ...FOLDING,
  ...SOLVING,
  ...FINDING,
  ...SHEET,
  ...PACK,
  ...CLASS,
  ...OUTPUT,
};

type Declared = typeof SETTINGS;
export type SettingName = keyof Declared;

export const declared = (name: SettingName): Setting => SETTINGS[name];

type Unread<S> = S extends { isList: boolean }
  ? readonly string[]
  : S extends { value: string }
    ? string
    : boolean;

export type ValueOf<S> = S extends { read: Reader<infer Value> } ? Value : Unread<S>;

/** The host reads these files, since the command is given their names and the library their content. */
type JobSetting = Exclude<SettingName, 'catalogue' | 'font' | 'roster' | 'template'>;

export type TypedSettings<Name extends SettingName = JobSetting> = {
  readonly [N in Name]?: Declared[N] extends { read: unknown }
    ? string | number
    : Unread<Declared[N]>;
};

export type Settings = { readonly [N in JobSetting]?: ValueOf<Declared[N]> };

export function readSettings(typed: TypedSettings): Settings {
  const settings = (Object.keys(SETTINGS) as JobSetting[]).map((name) => {
    const [{ read }, value] = [declared(name), typed[name]];
    return [
      name,
      read && value !== undefined ? within(setting(name), () => read(String(value))) : value,
    ];
  });
  demand(
    typed.flip === undefined || typed.booklet,
    notice`${setting('flip')}: only a booklet is flipped; add ${setting('booklet')}`,
  );
  return Object.fromEntries(settings) as Settings;
}
