import { demand, within } from '../base/errors.ts';
import { flagOf, foldName, requireName } from '../base/names.ts';
import { FLIPS, paperNamed } from '../pages/layout/paper.ts';
import { DIFFICULTIES } from '../puzzles/levels.ts';
import { readPlayers } from './players.ts';
import * as limits from '../base/limits.ts';

// The command line, the library and the web page all hand their settings over as typed, so a
// mistake gets the same words everywhere.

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

const READERS = {
  seed: readLine,
  title: readLine,
  paper: paperNamed,
  flip: (typed: string) => requireName('edge', typed.replace(/[ -]?edge$/i, ''), FLIPS),
  difficulty: (typed: string) => requireName('level', typed, DIFFICULTIES),
  header: (typed: string) => requireName('value', typed, ['yes', 'no'] as const),
  players: readPlayers,
  versions: readVersions,
  age: wholeNumber(limits.OLDEST),
  minutes: wholeNumber(limits.MOST_MINUTES),
  count: wholeNumber(limits.MOST_PUZZLES),
  pages: wholeNumber(limits.MOST_PAGES),
  maxPages: wholeNumber(Number.MAX_SAFE_INTEGER),
  maxNodes: wholeNumber(limits.MOST_NODES),
  jobs: wholeNumber(limits.MOST_JOBS),
  port: wholeNumber(65_535, 0),
} satisfies Record<string, Reader<unknown>>;

/** Those that need no reading. */
interface PlainSettings {
  readonly set?: readonly string[];
  readonly games?: readonly string[];
  readonly leaveOut?: readonly string[];
  readonly nameColumn?: readonly string[];
  readonly largePrint?: boolean;
  readonly color?: boolean;
  readonly booklet?: boolean;
  readonly duplex?: boolean;
  readonly codes?: boolean;
}

type Name = keyof typeof READERS;

export type TypedSettings = PlainSettings & { readonly [N in Name]?: string | number };

export type Settings = PlainSettings & { readonly [N in Name]?: ReturnType<(typeof READERS)[N]> };

export function readSettings(typed: TypedSettings): Settings {
  const read = (Object.keys(READERS) as Name[]).map((name) => {
    const value = typed[name];
    return [
      name,
      value === undefined
        ? undefined
        : within(`--${flagOf(name)}`, () => READERS[name](`${value}`)),
    ];
  });
  demand(
    typed.flip === undefined || typed.booklet,
    '--flip: only a booklet is flipped; add --booklet',
  );
  return { ...typed, ...Object.fromEntries(read) } as Settings;
}
