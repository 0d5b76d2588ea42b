import { z } from 'zod';
import { demand } from '../base/errors.ts';
import { MOST_PAGES, MOST_PUZZLES } from '../base/limits.ts';
import { DIFFICULTIES } from '../puzzles/finder.ts';
import { engineOf, findEntries, isAll } from './choices.ts';
import type { Catalogue, Entry } from './entry.ts';
import { fields, oneOf, text, version, whole } from './fields.ts';
import type { YamlFile } from './yaml-file.ts';

const SECTIONS = ['cover', 'contents', 'games', 'puzzles', 'answers'] as const;

const templateSchema = fields({
  version,
  title: text,
  subtitle: text.optional(),
  games: z.array(text).min(1),
  sections: z.array(oneOf('section', SECTIONS)).min(1),
  pagesPerGame: whole(1, MOST_PAGES).default(1),
  puzzles: fields({
    count: whole(1, MOST_PUZZLES).default(2),
    difficulty: oneOf('difficulty', DIFFICULTIES).default('mixed'),
  }).prefault({}),
});

export type Section = (typeof SECTIONS)[number];

export interface Template extends Omit<z.output<typeof templateSchema>, 'games' | 'version'> {
  readonly games: readonly Entry[];
}

export function readTemplate(catalogue: Catalogue, file: YamlFile): Template {
  const data = file.read(templateSchema, file.data);
  const { sections } = data;
  sections.forEach((section, index) =>
    file.check(['sections', index], () => {
      demand(sections.indexOf(section) === index, `"${section}" is listed twice`);
      demand(
        section !== 'answers' || sections.slice(0, index).includes('puzzles'),
        '"answers" must come after "puzzles"',
      );
    }),
  );
  const games = data.games.flatMap((name, index) =>
    file.check(['games', index], () => {
      const entries = findEntries(catalogue, [name]);
      if (!sections.includes('games') && !isAll(name)) entries.forEach(engineOf);
      return entries;
    }),
  );
  return { ...data, games: [...new Set(games)] };
}
