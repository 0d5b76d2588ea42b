import type { VNode } from 'preact';
import { counted } from '../../base/names.ts';
import { Icon } from '../parts/icon.tsx';
import { Road } from '../parts/road.tsx';
import { useEditing } from '../settings/editing.ts';
import { focusField } from '../settings/field.tsx';
import { mistakeOf, type Mistake } from '../state/mistakes.ts';
import type { JobRequest } from '../state/request.ts';
import type { Work } from '../state/use-work.ts';
import type { Made } from '../worker/protocol.ts';
import { useDownload } from './use-download.ts';

interface Props {
  readonly request: JobRequest;
  readonly making: Work<Made>;
}

/** What is going on, and the buttons that download. On a phone it stays in view. */
export function Actions({ request, making }: Props): VNode {
  const { form } = useEditing();
  const { saving, download, cancel } = useDownload(request);
  const isBlocked = making.status === 'failed' || making.status === 'stopped';
  const task = isBlocked || saving.status === 'idle' ? making : saving;
  const mistake = task.status === 'failed' ? mistakeOf(task.error, form) : undefined;
  const remedy = remedyFor(task, mistake, () => {
    cancel();
    if (making.status === 'working') making.stop();
  });
  return (
    <div class={`actions is-${task.status}`}>
      <div class="state">
        <p role="status" class={task.status === 'working' ? 'unseen' : undefined}>
          {mistake ? troubleIn(mistake) : newsOf(making, saving)}
        </p>
        {task.status === 'working' && <Road progress={task.progress} />}
        {remedy && (
          <button type="button" class="small" onClick={remedy.act}>
            {remedy.label}
          </button>
        )}
      </div>
      <div class="downloads">
        <button type="button" class="primary" disabled={isBlocked} onClick={() => download('main')}>
          <Icon name="download" /> Download PDF
        </button>
        {making.latest?.key && (
          <button type="button" disabled={isBlocked} onClick={() => download('key')}>
            Download key
          </button>
        )}
      </div>
    </div>
  );
}

function remedyFor(
  { status, retry }: Work<unknown>,
  mistake: Mistake | undefined,
  stop: () => void,
): { readonly label: string; readonly act: () => void } | undefined {
  const field = mistake?.field;
  if (field) return { label: 'Show me', act: () => focusField(field) };
  if (status === 'working') return { label: 'Cancel', act: stop };
  return status === 'done' ? undefined : { label: 'Try again', act: retry };
}

const troubleIn = ({ field, message }: Mistake): string =>
  field ? 'One setting needs a change.' : message;

function newsOf(making: Work<Made>, saving: Work<string>): string {
  if (saving.status === 'working') return 'Making the PDF.';
  if (saving.status === 'done') return `Downloaded ${saving.result}`;
  if (making.status === 'working') return 'Making your pages.';
  if (making.status !== 'done') return 'Canceled.';
  const { main, key, request } = making.result;
  const { length } = main.headings;
  const size = request.flags.booklet
    ? `${counted(length / 2, 'sheet')} to fold`
    : counted(length, 'page');
  return `Ready: ${size}${key ? `. Key: ${counted(key.headings.length, 'page')}` : ''}.`;
}
