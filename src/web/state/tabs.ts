import type { FormName } from './form.ts';

export interface Tab {
  /** The kind of document that it opens on. */
  readonly home: FormName;
  readonly title: string;
  readonly pitch: string;
  /** The kinds of document that it offers, by their names, if there are several. */
  readonly kinds?: Readonly<Partial<Record<FormName, string>>>;
}

export const TABS = [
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
] as const satisfies readonly Tab[];

export function tabOf(kind: FormName): Tab {
  const holds = ({ home, kinds = {} }: Tab): boolean => home === kind || kind in kinds;
  return TABS.find(holds) ?? TABS[0];
}
