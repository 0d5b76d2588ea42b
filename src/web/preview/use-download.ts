import { useEffect, useState } from 'preact/hooks';
import type { Order } from '../state/order.ts';
import { useTask } from '../state/use-task.ts';
import type { Task } from '../state/use-task.ts';
import { printer } from '../worker/client.ts';
import type { Part } from '../worker/protocol.ts';

/** Long enough for a browser that asks where to save. */
const KEEP_MS = 10 * 60_000;

interface Download {
  /** Its result is the file's name. */
  readonly saving: Task<string>;
  readonly download: (part: Part) => void;
  readonly cancel: () => void;
}

/** Saves a part of the order when asked. A change of settings gives up the download. */
export function useDownload(order: Order): Download {
  const settings = JSON.stringify(order);
  const [request, setRequest] = useState<{ settings: string; part: Part; time: number }>();
  const cancel = (): void => setRequest(undefined);
  useEffect(() => cancel, [settings]);
  const wanted = request?.settings === settings ? request : undefined;
  const saving = useTask(wanted && JSON.stringify(wanted), async (watch) => {
    const file = await printer.call('pdf', [order, wanted?.part ?? 'main'], watch);
    save(file);
    return file.name;
  });
  return { saving, cancel, download: (part) => setRequest({ settings, part, time: Date.now() }) };
}

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
