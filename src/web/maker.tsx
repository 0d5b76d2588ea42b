import type { VNode } from 'preact';
import { Preview } from './preview/preview.tsx';
import { Editing } from './settings/editing.ts';
import type { ViewProps } from './settings/editing.ts';
import { Settings } from './settings/settings.tsx';
import { mistakeOf } from './state/mistakes.ts';
import { orderOf } from './state/order.ts';
import { useTask } from './state/use-task.ts';
import { printer } from './worker/client.ts';

const TYPING_PAUSE_MS = 300;

/** The pages of a document, beside the settings that make them. */
export function Maker(props: ViewProps): VNode {
  const order = orderOf(props.form);
  const making = useTask(
    JSON.stringify(order),
    (watch) => printer.call('make', [order], watch),
    TYPING_PAUSE_MS,
  );
  const mistake = making.status === 'failed' ? mistakeOf(making.error, props.form) : undefined;
  return (
    <Editing.Provider value={{ ...props, mistake }}>
      <main class="maker">
        <Preview order={order} making={making} />
        <Settings making={making} />
      </main>
    </Editing.Provider>
  );
}
