import type { VNode } from 'preact';
import { GAME_CARDS } from 'virtual:menu';
import { counted } from '../../base/names.ts';
import type { GameCard } from '../menu.ts';
import { Drawing } from '../parts/drawing.tsx';
import { useEditing } from './editing.ts';
import { Remarks } from './field.tsx';
import { Panel } from './panel.tsx';

/** `suggested` are ticked until the user picks others. */
export function Games({ suggested = [] }: { readonly suggested?: readonly string[] }): VNode {
  const { form, change } = useEditing();
  const ticked = form.games ?? suggested;
  // A game that a link misspells has no card to untick, so any tick drops it.
  const known = ticked.filter((id) => GAME_CARDS.some((card) => card.id === id));
  const toggle = (id: string): void =>
    change({ games: known.includes(id) ? known.filter((each) => each !== id) : [...known, id] });
  const summary = form.games ? `${counted(form.games.length, 'game')} picked` : 'Picked for you';

  return (
    <Panel title="Games">
      <fieldset aria-label="Games" aria-describedby="games-remarks">
        <div class="games-bar">
          <p>{summary}</p>
          <button type="button" class="small" onClick={() => change({ games: undefined })}>
            Pick for me
          </button>
          <button type="button" class="small" onClick={() => change({ games: [] })}>
            Clear
          </button>
        </div>
        <Remarks field="games" />
        <div class="games">
          {GAME_CARDS.map((card) => (
            <Card key={card.id} card={card} isTicked={known.includes(card.id)} onToggle={toggle} />
          ))}
        </div>
      </fieldset>
    </Panel>
  );
}

interface CardProps {
  readonly card: GameCard;
  readonly isTicked: boolean;
  readonly onToggle: (id: string) => void;
}

function Card({ card, isTicked, onToggle }: CardProps): VNode {
  const { id, title, pitch, age, minutes, board } = card;
  return (
    <label class="game" title={pitch}>
      <input
        type="checkbox"
        checked={isTicked}
        aria-label={title}
        aria-describedby={`about-${id}`}
        onChange={() => onToggle(id)}
      />
      <Drawing svg={board} />
      <b>{title}</b>
      <small id={`about-${id}`}>
        age {age}+ · {minutes} min<span class="unseen">. {pitch}</span>
      </small>
    </label>
  );
}
