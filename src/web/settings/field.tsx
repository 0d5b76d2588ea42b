import type { ComponentChildren, VNode } from 'preact';
import { fieldsOf, labelOf, type Field } from '../state/form.ts';
import { useEditing } from './editing.ts';

export interface FieldProps<F extends Field = Field> {
  readonly field: F;
  /** In place of the setting's own. */
  readonly label?: string;
  readonly hint?: ComponentChildren;
}

type FrameProps = FieldProps & { readonly children: ComponentChildren };

/** Ties a control to its label, its hint and its mistake. */
export function useControl(field: Field): {
  readonly id: string;
  readonly 'aria-describedby': string;
  readonly 'aria-invalid': boolean;
} {
  const { mistake } = useEditing();
  return {
    id: field,
    'aria-describedby': `${field}-remarks`,
    'aria-invalid': mistake?.field === field,
  };
}

export function focusField(field: Field): void {
  const frame = document.getElementById(`${field}-remarks`)?.parentElement;
  frame?.querySelector<HTMLElement>('input, select, textarea')?.focus({ preventScroll: true });
  frame?.querySelector('.mistake')?.scrollIntoView({ block: 'center' });
}

export function Remarks({ field, hint }: Omit<FieldProps, 'label'>): VNode {
  const { mistake } = useEditing();
  return (
    <div id={`${field}-remarks`} class="remarks">
      {mistake?.field === field && (
        <p class="mistake" role="alert">
          {mistake.message}
        </p>
      )}
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

/** Shows only if this kind of document has the field. */
export function Having(props: Pick<FrameProps, 'field' | 'children'>): ComponentChildren {
  return fieldsOf(useEditing().form).includes(props.field) && props.children;
}

/** The frame of a field that has one control. */
export function Labeled({ field, label = labelOf(field), hint, children }: FrameProps): VNode {
  return (
    <Having field={field}>
      <div class="field">
        <label for={field}>{label}</label>
        {children}
        <Remarks field={field} hint={hint} />
      </div>
    </Having>
  );
}

/** The frame of a field that has several. */
export function Grouped({ field, label = labelOf(field), hint, children }: FrameProps): VNode {
  return (
    <Having field={field}>
      <fieldset class="field" aria-describedby={`${field}-remarks`}>
        <legend>{label}</legend>
        {children}
        <Remarks field={field} hint={hint} />
      </fieldset>
    </Having>
  );
}
