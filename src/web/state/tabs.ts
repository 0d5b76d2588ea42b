import type { FormName } from './form.ts';

export interface Tab {
  /** The kind of document that it opens on. */
  readonly home: FormName;
  readonly title: string;
  readonly pitch: string;
  /** The kinds of document that it offers, by their names, if there are several. */
  readonly forms?: Readonly<Partial<Record<FormName, string>>>;
}

export const TABS = [
  {
    home: 'road-trip',
    title: 'Road trip',
    pitch: 'A pack for the back seat',
    forms: { 'road-trip': 'A whole pack', placemat: 'One-page placemat' },
  },
  { home: 'classroom', title: 'Classroom', pitch: 'A class set, with a lesson' },
  {
    home: 'puzzles',
    title: 'Puzzles',
    pitch: 'Endgames, logic and more',
    forms: { puzzles: 'Sheets and a key', 'puzzle-book': 'A book to bind' },
  },
  { home: 'answer', title: 'Check an answer', pitch: 'Type a puzzle’s code' },
] as const satisfies readonly Tab[];

export function tabOf(name: FormName): Tab {
  const holds = ({ home, forms = {} }: Tab): boolean => home === name || name in forms;
  return TABS.find(holds) ?? TABS[0];
}
