import { demand, UserError, within } from '../base/errors.ts';
import { findName, foldName, unknownName } from '../base/names.ts';
import { isGame } from '../games/blank.ts';
import type { Game } from '../games/game.ts';
import type { Options, OptionValue } from '../games/kit/options.ts';
import { readOption } from '../games/position.ts';
import type { Configurable } from '../games/position.ts';
import { findEntry } from './entry.ts';
import type { Catalogue, Entry } from './entry.ts';
import type { Locator } from './yaml-file.ts';

/** A game that was asked for, with the options that the catalogue and the user chose for it. */
export interface Choice {
  readonly entry: Entry;
  readonly chosen: Options;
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
export function applySettings(
  catalogue: Catalogue,
  entries: readonly Entry[],
  settings: readonly string[],
): Choice[] {
  const chosen = new Map<Entry, Record<string, OptionValue>>(
    entries.map((entry) => [entry, { ...entry.options }]),
  );
  // A setting for one game wins over one for all, whichever came first.
  const isForOne = (setting: string): number => Number(/^[^=]*\./.test(setting));
  for (const setting of settings.toSorted((a, b) => isForOne(a) - isForOne(b))) {
    within(`--set ${setting}`, () => {
      const [, game, name, value] = /^(?:([^=]+)\.)?([^=.]+)=(.*)$/s.exec(setting) ?? [];
      demand(name, 'write it as NAME=VALUE, such as boxes=3x3');
      const meant = game ? [findEntry(catalogue, game)] : entries;
      demand(
        meant.every((entry) => chosen.has(entry)),
        `${meant[0]?.id} is not one of the chosen games`,
      );
      const takers = meant.filter(({ source }) => findName(name, Object.keys(source.options)));
      if (takers.length === 0) {
        const known = new Set(meant.flatMap(({ source }) => Object.keys(source.options)));
        throw new UserError(unknownName('option', name, [...known]));
      }
      for (const entry of takers) {
        const [proper, read] = within(entry.id, () =>
          readOption(entry.source.options, name, value),
        );
        chosen.set(entry, { ...chosen.get(entry), [proper]: read });
      }
    });
  }
  return [...chosen].map(([entry, options]) => ({ entry, chosen: options }));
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

/** The entry whose words go with an engine. */
export function entryOf(catalogue: Catalogue, game: Game): Entry {
  const entry = catalogue.entries.find(({ source }) => source === game);
  demand(entry, `the catalogue has no entry for ${game.id}`);
  return entry;
}
