import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Road } from '../parts/road.tsx';
import { Editing, type ViewProps } from '../settings/editing.ts';
import { Labeled, useControl } from '../settings/field.tsx';
import { Language } from '../settings/printing.tsx';
import { mistakeOf } from '../state/mistakes.ts';
import { useWork } from '../state/use-work.ts';
import { printer } from '../worker/client.ts';
import { Solution } from './solution.tsx';

const EXAMPLE = 'CTT85-4C8AT-T8TR';

/** From the code of a printed puzzle to its hint and its answer. */
export function Checker(props: ViewProps): VNode {
  const { form, change } = props;
  const { code, lang } = form;
  const finding = useWork(code ? JSON.stringify([code, lang]) : undefined, (watch) =>
    printer.call('answer', [code, lang], watch),
  );
  const canRetry = finding.status === 'stopped' || finding.status === 'failed';
  const mistake = finding.status === 'failed' ? mistakeOf(finding.error, form) : undefined;
  const find = (typed: string): void =>
    typed === code && canRetry ? finding.retry() : change({ code: typed });

  return (
    <Editing.Provider
      value={{ ...props, mistake: mistake && { ...mistake, field: mistake.field ?? 'code' } }}
    >
      <main class="checker">
        <section class="card panel" aria-labelledby="checker-title">
          <h2 id="checker-title">Check an answer</h2>
          <CodeForm code={code} onFind={find} />
          <Language label="Language of the answer" />
        </section>
        <p role="status" class="unseen">
          {finding.status === 'done' && `Found a puzzle of ${finding.result.title}.`}
          {finding.status === 'stopped' && 'Canceled.'}
        </p>
        {finding.status === 'done' ? (
          <Solution key={finding.result.code} answer={finding.result} />
        ) : (
          <div class="no-puzzle">
            {finding.status === 'working' ? (
              <>
                <Road />
                <button type="button" class="small" onClick={finding.stop}>
                  Cancel
                </button>
              </>
            ) : (
              <>
                <p>
                  <b>Your puzzle will show here.</b> Nothing is given away until you ask: first a
                  hint, then the answer, then the whole game, move by move.
                </p>
                <button type="button" onClick={() => find(EXAMPLE)}>
                  Try an example
                </button>
              </>
            )}
          </div>
        )}
      </main>
    </Editing.Provider>
  );
}

interface CodeProps {
  readonly code: string;
  readonly onFind: (code: string) => void;
}

/** Half a code is always wrong, so this waits to be submitted. */
function CodeForm({ code, onFind }: CodeProps): VNode {
  const [typed, setTyped] = useState(code);
  useEffect(() => setTyped(code), [code]);
  return (
    <form
      class="code-form"
      onSubmit={(event) => {
        event.preventDefault();
        onFind(typed.trim());
      }}
    >
      <Labeled
        field="code"
        hint={`It is in the bottom right corner of the puzzle, and looks like ${EXAMPLE}.`}
      >
        <input
          {...useControl('code')}
          type="text"
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </Labeled>
      <button type="submit" class="primary">
        Find the puzzle
      </button>
    </form>
  );
}
