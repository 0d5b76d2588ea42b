import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Form } from '../state/form.ts';
import type { Mistake } from '../state/mistakes.ts';
import type { Change } from '../state/use-form.ts';

export interface ViewProps {
  readonly form: Form;
  readonly change: Change;
}

type Editor = ViewProps & { readonly mistake?: Mistake };

/** What every control needs, so that it can be placed by its field's name alone. */
export const Editing = createContext<Editor | undefined>(undefined);

export function useEditing(): Editor {
  const editor = useContext(Editing);
  if (!editor) throw new Error('a control is outside of any form');
  return editor;
}
