import type { VNode } from 'preact';
import type { Notice } from '../../base/notice.ts';
import { inPageWords } from '../state/mistakes.ts';

/** What the command would have said on the way. The region outlasts them, so that they are read out. */
export function Notes({ notes }: { readonly notes: readonly Notice[] }): VNode {
  return (
    <div aria-live="polite">
      {notes.length > 0 && (
        <ul class="notes" aria-label="Notes" tabIndex={0}>
          {notes.map(inPageWords).map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
