import { range } from '../base/lists.ts';
import { findName } from '../base/names.ts';
import type { Catalogue } from '../catalogue/entry.ts';

export const namesGame = ({ entries }: Catalogue, text: string): boolean =>
  findName(text, ['all', ...entries.flatMap(({ id, title }) => [id, title])]) !== undefined;

/** The games in words such as "sim,nim", or "black hole nim", which is what PowerShell leaves of a list. */
export function splitGames(catalogue: Catalogue, typed: readonly string[]): string[] {
  const isGame = (text: string): boolean => namesGame(catalogue, text);

  /** The longest name comes first. Words that start none stay together, for the error to quote. */
  const split = (words: readonly string[]): string[] => {
    if (words.length === 0) return [];
    const ends = range(words.length).map((index) => index + 1);
    const end = ends.findLast((each) => isGame(words.slice(0, each).join(' '))) ?? words.length;
    return [words.slice(0, end).join(' '), ...split(words.slice(end))];
  };
  return typed.flatMap((item) =>
    isGame(item) ? [item] : item.split(/[,;]/).flatMap((part) => split(part.match(/\S+/g) ?? [])),
  );
}
