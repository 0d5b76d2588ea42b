import type { VNode } from 'preact';
import { LANGUAGES } from 'virtual:menu';
import { PAPER_NAMES } from '../../pages/layout/paper.ts';
import type { Choices } from '../parts/chips.tsx';
import { ChipChoice, ListChoice, TextBox, TickBox } from './controls.tsx';
import { Panel } from './panel.tsx';
import { capitalized, languageName } from './wording.ts';

const PAPERS: Choices = PAPER_NAMES.map((name) => [name, capitalized(name)]);

const FLIPS: Choices = [
  ['short', 'Short edge'],
  ['long', 'Long edge'],
];

export function Language({ label }: { readonly label?: string }): VNode {
  const choices: Choices = LANGUAGES.map((code) => [code, languageName(code)]);
  return <ListChoice field="lang" label={label} choices={choices} />;
}

/** How the pages look, and how they go through the printer. */
export function Printing(): VNode {
  return (
    <Panel title="Printing">
      <div class="pair">
        <ListChoice field="paper" choices={PAPERS} />
        <Language />
      </div>
      <TickBox field="color" hint="It still photocopies in black and white." />
      <TickBox field="largePrint" hint="Type of 16 points or more." />
      <TickBox field="booklet" hint="Two pages a side, to fold and staple." />
      <ChipChoice
        field="flip"
        hint="Print on both sides at actual size, and choose the same edge there."
        choices={FLIPS}
      />
      <TickBox field="duplex" hint="Each student starts on a new sheet. Flip on the long edge." />
      <TickBox field="codes" hint="With a code, a student can look up the answer." />
      <TextBox field="maxPages" placeholder="Any" isNumber />
    </Panel>
  );
}
