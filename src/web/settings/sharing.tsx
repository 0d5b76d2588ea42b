import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { writeAddress } from '../state/address.ts';
import { commandLine } from '../state/command-line.ts';
import type { Made } from '../worker/protocol.ts';
import { TextBox } from './controls.tsx';
import { useEditing } from './editing.ts';
import { Panel } from './panel.tsx';

/** The two ways to get these pages again. `made` is absent while there are none. */
export function Sharing({ made }: { readonly made?: Made }): VNode {
  const link = new URL(writeAddress(useEditing().form), location.href).href;
  const command = made && commandLine(made.request, made.games);
  const roster = made?.request.roster;
  return (
    <Panel title="Keep or share">
      <TextBox
        field="seed"
        hint="Any words. The same seed and settings always make the same pages."
      />
      <div class="field">
        <CopyButton label="Copy the link" text={link} />
        <p class="hint">It holds your settings and title, but no list of names.</p>
      </div>
      <div class="field">
        <h3>The same pages, from a terminal</h3>
        <p class="command">
          {command ? <code>{command}</code> : 'It shows when the pages are ready.'}
        </p>
        {roster && <p class="hint">Run it where your class list is saved as {roster.name}.</p>}
        <CopyButton label="Copy the command" text={command} />
      </div>
    </Panel>
  );
}

function CopyButton({ label, text }: { readonly label: string; readonly text?: string }): VNode {
  const [outcome, setOutcome] = useState('');
  useEffect(() => setOutcome(''), [text]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text ?? '');
      setOutcome('Copied.');
    } catch {
      setOutcome('The browser refused; copy it by hand.');
    }
  };
  return (
    <p class="copy">
      <button type="button" class="small" disabled={!text} onClick={() => void copy()}>
        {label}
      </button>
      <span role="status">{outcome}</span>
    </p>
  );
}
