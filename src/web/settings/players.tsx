import type { VNode } from 'preact';
import { MOST_PLAYERS } from '../../base/limits.ts';
import { Icon } from '../parts/icon.tsx';
import { NEW_PLAYER, type PlayerFields } from '../state/form.ts';
import { useEditing } from './editing.ts';
import { Grouped } from './field.tsx';

const HINT = 'The pack suits their ages. Names stay on this device.';

export function Players(): VNode {
  const { form, change, mistake } = useEditing();
  const { players } = form;
  /** The button that was pressed may be gone, so the focus moves to a name. */
  const regroup = (group: readonly PlayerFields[], focus: number): void => {
    change({ players: group });
    requestAnimationFrame(() => document.getElementById(`name-${focus}`)?.focus());
  };
  const box = (index: number, part: keyof PlayerFields, placeholder: string): VNode => (
    <input
      id={`${part}-${index}`}
      type="text"
      inputMode={part === 'age' ? 'numeric' : undefined}
      autocomplete="off"
      spellcheck={false}
      placeholder={placeholder}
      aria-label={`${placeholder} of player ${index + 1}`}
      aria-describedby={mistake?.field === 'players' ? 'players-remarks' : undefined}
      value={players[index][part]}
      onInput={({ currentTarget: { value } }) =>
        change({ players: players.with(index, { ...players[index], [part]: value }) })
      }
    />
  );
  return (
    <Grouped field="players" hint={HINT}>
      {players.map((_, index) => (
        <div key={index} class="player">
          {box(index, 'name', 'Name')}
          {box(index, 'age', 'Age')}
          <button
            type="button"
            class="round"
            aria-label={`Remove player ${index + 1}`}
            disabled={players.length === 1}
            onClick={() => regroup(players.toSpliced(index, 1), Math.max(0, index - 1))}
          >
            <Icon name="cross" />
          </button>
        </div>
      ))}
      <button
        type="button"
        class="small"
        disabled={players.length >= MOST_PLAYERS}
        onClick={() => regroup([...players, NEW_PLAYER], players.length)}
      >
        <Icon name="plus" /> Add a player
      </button>
    </Grouped>
  );
}
