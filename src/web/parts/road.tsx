import type { VNode } from 'preact';
import { STAGES } from '../../jobs/host.ts';
import type { Progress } from '../worker/protocol.ts';
import { DOODLES } from './doodles.ts';
import { Drawing } from './drawing.tsx';

/** A progress bar, along which the camper drives. */
export function Road({ progress }: { readonly progress?: Progress }): VNode {
  const share = progress?.total ? progress.done / progress.total : 0;
  const words = progress?.total
    ? `${STAGES[progress.stage]}: ${progress.done} of ${progress.total}`
    : 'Getting ready';
  return (
    <div
      class="road"
      role="progressbar"
      aria-label="Progress"
      aria-valuenow={progress && Math.round(100 * share)}
      aria-valuetext={words}
      style={{ '--share': share }}
    >
      <span class="lane">
        <Drawing svg={DOODLES.camper} />
      </span>
      <small>{words}</small>
    </div>
  );
}
