import type { VNode } from 'preact';
import { Chips, type Choices } from '../parts/chips.tsx';
import { labelOf, type FieldOf } from '../state/form.ts';
import { useEditing } from './editing.ts';
import { Grouped, Having, Labeled, Remarks, useControl, type FieldProps } from './field.tsx';

type TextProps = FieldProps<FieldOf<string>>;
type ChoiceProps = TextProps & { readonly choices: Choices };

/** A link may hold a value that the page does not offer, and that has to show too. */
const including = (value: string, choices: Choices): Choices =>
  choices.some(([each]) => each === value) ? choices : [...choices, [value, value || 'None']];

/** Even a number is typed as text, so that a mistake gets the command's words and not the browser's. */
export function TextBox(
  props: TextProps & { readonly placeholder?: string; readonly isNumber?: boolean },
): VNode {
  const { form, change } = useEditing();
  const { field, placeholder, isNumber } = props;
  return (
    <Labeled {...props}>
      <input
        {...useControl(field)}
        type="text"
        class={isNumber ? 'number' : undefined}
        inputMode={isNumber ? 'numeric' : undefined}
        autocomplete="off"
        spellcheck={false}
        placeholder={placeholder}
        value={form[field]}
        onInput={({ currentTarget }) => change({ [field]: currentTarget.value })}
      />
    </Labeled>
  );
}

export function ChipChoice(props: ChoiceProps): VNode {
  const { form, change } = useEditing();
  const { field, choices } = props;
  return (
    <Grouped {...props}>
      <Chips
        name={field}
        choices={including(form[field], choices)}
        value={form[field]}
        onPick={(value) => change({ [field]: value })}
      />
    </Grouped>
  );
}

export function ListChoice(props: ChoiceProps): VNode {
  const { form, change } = useEditing();
  const { field, choices } = props;
  return (
    <Labeled {...props}>
      <select
        {...useControl(field)}
        value={form[field]}
        onChange={({ currentTarget }) => change({ [field]: currentTarget.value })}
      >
        {including(form[field], choices).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </Labeled>
  );
}

export function TickBox({ field, hint }: FieldProps<FieldOf<boolean>>): VNode {
  const { form, change } = useEditing();
  return (
    <Having field={field}>
      <div class="tick-box">
        <input
          {...useControl(field)}
          type="checkbox"
          checked={form[field]}
          onChange={({ currentTarget }) => change({ [field]: currentTarget.checked })}
        />
        <label for={field}>{labelOf(field)}</label>
        <Remarks field={field} hint={hint} />
      </div>
    </Having>
  );
}
