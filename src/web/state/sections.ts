import type { Kind } from './form.ts';

export interface Section {
  /** The kind of document that it opens on. */
  readonly home: Kind;
  readonly title: string;
  readonly pitch: string;
  /** The kinds of document that it offers, by their names, if there are several. */
  readonly kinds?: Readonly<Partial<Record<Kind, string>>>;
}

export const SECTIONS = [
  {
    home: 'road-trip',
    title: 'Road trip',
    pitch: 'A pack for the back seat',
    kinds: { 'road-trip': 'A whole pack', placemat: 'One-page placemat' },
  },
  { home: 'classroom', title: 'Classroom', pitch: 'A class set, with a lesson' },
  {
    home: 'puzzles',
    title: 'Puzzles',
    pitch: 'Find the winning move',
    kinds: { puzzles: 'Sheets and a key', 'puzzle-book': 'A book to bind' },
  },
  { home: 'answer', title: 'Check an answer', pitch: 'Type a puzzle’s code' },
] as const satisfies readonly Section[];

export function sectionOf(kind: Kind): Section {
  const holds = ({ home, kinds = {} }: Section): boolean => home === kind || kind in kinds;
  return SECTIONS.find(holds) ?? SECTIONS[0];
}
