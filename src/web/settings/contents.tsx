import type { VNode } from 'preact';
import { LEVELS } from '../../games/ideas.ts';
import { Chips, type Choices } from '../parts/chips.tsx';
import type { FormName } from '../state/form.ts';
import { isAboutRoster } from '../state/mistakes.ts';
import { tabOf } from '../state/tabs.ts';
import type { Made } from '../worker/protocol.ts';
import { ChipChoice, TextBox } from './controls.tsx';
import { useEditing } from './editing.ts';
import { Having } from './field.tsx';
import { Panel } from './panel.tsx';
import { Players } from './players.tsx';
import { Roster } from './roster.tsx';
import { capitalized } from './wording.ts';

const TITLES: Readonly<Partial<Record<FormName, string>>> = {
  'road-trip': 'Your trip',
  classroom: 'Your class',
};

const LENGTHS: Choices = [
  ['30', '30 min'],
  ['60', '1 hour'],
  ['120', '2 hours'],
  ['240', '4 hours'],
  ['480', 'All day'],
];

const VERSIONS: Choices = [
  ['1', 'All alike'],
  ['2', 'A and B'],
  ['3', 'A to C'],
  ['4', 'A to D'],
  ['each', 'One each'],
];

const WINNING_MOVES = 'Winning moves';

const OTHER_KINDS: Choices = [
  ['warm-up', 'Warm-ups'],
  ['solo', 'Logic puzzles'],
  ['beat-the-page', 'Beat the Page'],
];

/** Whom the document is for, and how much goes into it. */
export function Contents({ made }: { readonly made?: Made }): VNode {
  const { form, change } = useEditing();
  const { home, forms } = tabOf(form.name);
  const kinds: Choices =
    form.name === 'road-trip'
      ? [['', 'By age'], ...OTHER_KINDS, ['winning-move', WINNING_MOVES]]
      : [['', WINNING_MOVES], ...OTHER_KINDS];
  const levels: Choices = [
    ['', form.name === 'road-trip' ? 'By age' : 'Mixed'],
    ...LEVELS.map((level) => [level, capitalized(level)] as const),
  ];
  return (
    <Panel title={TITLES[home] ?? 'Your puzzles'}>
      {forms && (
        <fieldset class="field">
          <legend class="unseen">What to make</legend>
          <Chips
            name="form"
            choices={Object.entries(forms)}
            value={form.name}
            onPick={(name) => change({ name: name as FormName })}
          />
        </fieldset>
      )}
      <Players />
      <Having field="roster">
        <Roster notes={made?.notes.filter(isAboutRoster) ?? []} />
      </Having>
      <TextBox field="age" placeholder="Any" isNumber />
      <ChipChoice field="minutes" choices={LENGTHS} />
      <ChipChoice
        field="versions"
        hint="Different puzzles at the same levels, so that neighbors cannot copy."
        choices={VERSIONS}
      />
      <TextBox
        field="volume"
        placeholder="1"
        hint="For the next trip, keep the seed and count up: new games and puzzles."
        isNumber
      />
      <ChipChoice field="kind" choices={kinds} />
      <ChipChoice field="difficulty" choices={levels} />
      <TextBox field="count" placeholder="Usual" isNumber />
      <TextBox field="title" placeholder="Your own, if you like" />
    </Panel>
  );
}
