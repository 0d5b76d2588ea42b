import type { VNode } from 'preact';
import type { Work } from '../state/use-work.ts';
import type { Made } from '../worker/protocol.ts';
import { Contents } from './contents.tsx';
import { Games } from './games.tsx';
import { Printing } from './printing.tsx';
import { Sharing } from './sharing.tsx';

export function Settings({ making }: { readonly making: Work<Made> }): VNode {
  return (
    <form class="settings" aria-label="Settings" onSubmit={(event) => event.preventDefault()}>
      <Contents made={making.latest} />
      <Games suggested={making.latest?.games} />
      <Printing />
      <Sharing made={making.status === 'done' ? making.result : undefined} />
    </form>
  );
}
