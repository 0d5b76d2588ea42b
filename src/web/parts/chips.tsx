import type { VNode } from 'preact';

/** Values with their labels, in the order in which they show. */
export type Choices = readonly (readonly [value: string, label: string])[];

interface Props {
  readonly name: string;
  readonly choices: Choices;
  readonly value: string;
  readonly onPick: (value: string) => void;
}

/** Radio buttons that look like the pills on a game's page. */
export function Chips({ name, choices, value, onPick }: Props): VNode {
  return (
    <div class="chips">
      {choices.map(([each, label]) => (
        <label key={each} class="chip">
          <input type="radio" name={name} checked={each === value} onChange={() => onPick(each)} />
          {label}
        </label>
      ))}
    </div>
  );
}
