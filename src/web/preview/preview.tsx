import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { drawSeed } from '../../base/seed.ts';
import { Chips, type Choices } from '../parts/chips.tsx';
import { Icon } from '../parts/icon.tsx';
import { Notes } from '../parts/notes.tsx';
import { useEditing } from '../settings/editing.ts';
import { isAboutRoster } from '../state/mistakes.ts';
import type { JobRequest } from '../state/request.ts';
import type { Work } from '../state/use-work.ts';
import type { Made, PrintedFile } from '../worker/protocol.ts';
import { Actions } from './actions.tsx';
import { NoPages, Pages } from './pages.tsx';

interface Props {
  readonly request: JobRequest;
  readonly making: Work<Made>;
}

export function Preview({ request, making }: Props): VNode {
  const { change } = useEditing();
  const [wanted, setWanted] = useState<PrintedFile>('main');
  const [isLarge, setIsLarge] = useState(false);
  const made = making.latest;
  const part = made?.key ? wanted : 'main';
  const isFresh = making.status === 'done';
  const isClass = request.form === 'classroom';
  const parts: Choices = [
    ['main', isClass ? 'Students' : 'Puzzles'],
    ['key', isClass ? 'Teacher’s key' : 'Key'],
  ];
  return (
    <section class="card preview" aria-labelledby="preview-title">
      <Actions request={request} making={making} />
      <div class="toolbar">
        <h2 id="preview-title" class={made?.key ? 'unseen' : undefined}>
          Your pages
        </h2>
        {made?.key && (
          <fieldset aria-label="Pages to preview">
            <Chips
              name="part"
              choices={parts}
              value={part}
              onPick={(each) => setWanted(each as PrintedFile)}
            />
          </fieldset>
        )}
        <div class="tools">
          <button type="button" class="small" onClick={() => change({ seed: drawSeed() })}>
            <Icon name="shuffle" /> Shuffle
          </button>
          <button
            type="button"
            class="small"
            aria-pressed={isLarge}
            onClick={() => setIsLarge(!isLarge)}
          >
            Zoom
          </button>
        </div>
      </div>
      <Notes notes={made?.notes.filter((note) => !isAboutRoster(note)) ?? []} />
      {made ? (
        <Pages key={part} made={made} part={part} isFresh={isFresh} isLarge={isLarge} />
      ) : (
        <NoPages isComing={making.status === 'working'} />
      )}
    </section>
  );
}
