import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { demand } from '../../base/errors.ts';
import { LARGEST_FILE, tooLargeFile } from '../../base/limits.ts';
import type { Notice } from '../../base/notice.ts';
import { decodeRoster, filledSheets } from '../../catalogue/roster/file.ts';
import { Icon } from '../parts/icon.tsx';
import { Notes } from '../parts/notes.tsx';
import { PASTED_ROSTER } from '../state/form.ts';
import { ListChoice, TextBox } from './controls.tsx';
import { useEditing } from './editing.ts';
import { Labeled, useControl } from './field.tsx';

const HEADERS = [
  ['', 'Work it out'],
  ['yes', 'A header'],
  ['no', 'A student'],
] as const;

/** The class list: typed, pasted, dropped or chosen. `notes` tell how it was read. */
export function Roster({ notes }: { readonly notes: readonly Notice[] }): VNode {
  const { form, change } = useEditing();
  const [refusal, setRefusal] = useState('');
  const [isOver, setIsOver] = useState(false);
  const sheets = filledSheets(form.roster);
  const shown = sheets.find(({ name }) => name === form.rosterSheet) ?? form.roster;

  const load = async (file: File | undefined): Promise<void> => {
    if (!file) return;
    try {
      demand(file.size <= LARGEST_FILE, tooLargeFile(file.name));
      const roster = await decodeRoster(file.name, new Uint8Array(await file.arrayBuffer()));
      demand(roster.text.trim(), `${file.name} is empty; put a student on each line`);
      change({ roster, rosterSheet: '' });
      setRefusal('');
    } catch (error) {
      setRefusal((error as Error).message);
    }
  };
  const takeDrag = (event: DragEvent): void => {
    // Text that is dragged goes into the box as usual.
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    if (event.type === 'drop') void load(event.dataTransfer.files[0]);
  };

  return (
    <div class="roster" onDragOver={takeDrag} onDragLeave={takeDrag} onDrop={takeDrag}>
      <Labeled
        field="roster"
        hint="A name on each line, or rows from a spreadsheet. A column called Level gives each student easy, medium or hard puzzles."
      >
        <textarea
          {...useControl('roster')}
          class={isOver ? 'is-over' : undefined}
          rows={5}
          autocomplete="off"
          // Some browsers send what they spell-check to their makers.
          spellcheck={false}
          placeholder={
            'Paste names here, or drop a file (.xlsx or .csv).\nLeave it empty for sheets without names.'
          }
          value={shown.text}
          onInput={({ currentTarget: { value } }) => {
            setRefusal('');
            change({ roster: { name: PASTED_ROSTER, text: value } });
          }}
        />
        {refusal && (
          <p class="mistake" role="alert">
            {refusal}
          </p>
        )}
        <Notes notes={notes} />
      </Labeled>
      <label class="button small">
        <input
          type="file"
          accept=".xlsx,.txt,.csv,.tsv,text/*"
          onChange={({ currentTarget: input }) =>
            // Emptied, so that the same file can be chosen again once it is mended.
            void load(input.files?.[0]).then(() => (input.value = ''))
          }
        />
        <Icon name="plus" /> Choose a file
      </label>
      <p class="promise">
        <Icon name="lock" />
        <span>
          <b>Your class list never leaves this computer.</b> It is not uploaded, saved or put in the
          link.
        </span>
      </p>
      <div class="pair">
        <ListChoice
          field="rosterSheet"
          choices={[['', 'Work it out'], ...sheets.map(({ name }) => [name, name] as const)]}
        />
        <ListChoice field="header" choices={HEADERS} />
        <TextBox field="nameColumn" placeholder="Work it out" />
        <TextBox field="levelColumn" placeholder="Work it out" />
      </div>
    </div>
  );
}
