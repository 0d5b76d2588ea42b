import { demand, within } from '../base/errors.ts';
import { sortBy } from '../base/lists.ts';
import { findName, foldName, unknownName } from '../base/names.ts';
import { setting } from '../base/notice.ts';
import { isGame } from '../games/blank.ts';
import type { Game } from '../games/game.ts';
import type { Options } from '../games/kit/options.ts';
import { readOption, type Configurable } from '../games/position.ts';
import type { Puzzle } from '../puzzles/puzzle.ts';
import { findEntry, type Catalogue, type Entry } from './entry.ts';
import type { Locator } from './yaml-file.ts';

/** A game that was asked for, with the options that the catalogue and the user chose for it. */
export interface Choice {
  readonly entry: Entry;
  readonly overrides: Options;
}

export const isAll = (name: string): boolean => foldName(name) === 'all';

/** Games by id or title, each once. `all` stands for every one. */
export function findEntries(catalogue: Catalogue, names: readonly string[]): Entry[] {
  return [
    ...new Set(
      names.flatMap((name) => (isAll(name) ? catalogue.entries : [findEntry(catalogue, name)])),
    ),
  ];
}

/** Gives each `NAME=VALUE` or `GAME.NAME=VALUE` to those of the games that it is meant for. */
export function applyOptions<C extends Choice>(
  catalogue: Catalogue,
  choices: readonly C[],
  assignments: readonly string[],
): C[] {
  // An option for one game wins over one for all, whichever came first.
  const isForOne = (typed: string): number => Number(/^[^=]*\./.test(typed));
  return sortBy(assignments, isForOne).reduce(
    (before, typed) => within(setting('set', typed), () => applyOption(catalogue, before, typed)),
    [...choices],
  );
}

const ASSIGNMENT = /^(?:([^=]+)\.)?([^=.]+)=(.*)$/s;

/** Whether an option is meant for this game. */
export function takes({ entry }: Choice, typed: string): boolean {
  const [, game = entry.id, name = ''] = ASSIGNMENT.exec(typed) ?? [];
  return Boolean(
    findName(game, [entry.id, entry.title]) && findName(name, Object.keys(entry.source.options)),
  );
}

function applyOption<C extends Choice>(
  catalogue: Catalogue,
  choices: readonly C[],
  typed: string,
): C[] {
  const [, game, name, value] = ASSIGNMENT.exec(typed) ?? [];
  demand(name, 'write it as NAME=VALUE, such as boxes=3x3');
  const named = game ? findEntry(catalogue, game) : undefined;
  const meant = choices.filter(({ entry }) => entry === (named ?? entry));
  demand(meant.length > 0, `${named?.id} is not one of the chosen games`);
  const namesOf = ({ entry }: C): string[] => Object.keys(entry.source.options);
  const takers = meant.filter((choice) => findName(name, namesOf(choice)));
  demand(takers.length > 0, unknownName('option', name, [...new Set(meant.flatMap(namesOf))]));
  return choices.map((choice) => {
    if (!takers.includes(choice)) return choice;
    const { entry, overrides } = choice;
    const [proper, read] = within(entry.id, () => readOption(entry.source.options, name, value));
    return { ...choice, overrides: { ...overrides, [proper]: read } };
  });
}

/** Games by id or title, with their options. */
export function chooseGames(
  catalogue: Catalogue,
  names: readonly string[],
  assignments: readonly string[] = [],
): Choice[] {
  demand(names.length > 0, 'name a game, or "all"');
  const choices = findEntries(catalogue, names).map((entry) => ({
    entry,
    overrides: entry.options,
  }));
  return applyOptions(catalogue, choices, assignments);
}

/** Options from a file, each mistake at its own place. */
export function readOptions(
  owner: Configurable,
  typed: Record<string, string>,
  at: Locator,
): Options {
  return Object.fromEntries(
    Object.entries(typed).map(([name, value]) =>
      at([name], () => readOption(owner.options, name, value)),
    ),
  );
}

export function engineOf({ id, source }: Entry): Game {
  demand(
    isGame(source),
    `${id} has rules and a board but no engine, so nothing can referee it or prove a puzzle of it. ` +
      `"paper-games sheet ${id}" prints it.`,
  );
  return source;
}

/** The entry whose words go with a puzzle. */
export function entryOf(catalogue: Catalogue, { entryId }: Pick<Puzzle, 'entryId'>): Entry {
  const entry = catalogue.entries.find(({ id }) => id === entryId);
  demand(entry, `the catalogue has no entry for ${entryId}`);
  return entry;
}
