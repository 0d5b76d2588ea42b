import type { VNode } from 'preact';

/** What the command would have said on the way. The region outlasts them, so that they are read out. */
export function Notes({ notes }: { readonly notes: readonly string[] }): VNode {
  return (
    <div aria-live="polite">
      {notes.length > 0 && (
        <ul class="notes" aria-label="Notes" tabIndex={0}>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </div>
  );
}
