import { useEffect, useState } from 'preact/hooks';
import type { JobRequest } from '../state/request.ts';
import { useWork, type Work } from '../state/use-work.ts';
import { printer } from '../worker/client.ts';
import type { PrintedFile } from '../worker/protocol.ts';

/** Long enough for a browser that asks where to save. */
const KEEP_MS = 10 * 60_000;

interface Download {
  /** Its result is the file's name. */
  readonly saving: Work<string>;
  readonly download: (part: PrintedFile) => void;
  readonly cancel: () => void;
}

/** Saves a part of the request when asked. A change of settings gives up the download. */
export function useDownload(request: JobRequest): Download {
  const settings = JSON.stringify(request);
  const [asked, setAsked] = useState<{ settings: string; part: PrintedFile; time: number }>();
  const cancel = (): void => setAsked(undefined);
  useEffect(() => cancel, [settings]);
  const wanted = asked?.settings === settings ? asked : undefined;
  const saving = useWork(wanted && JSON.stringify(wanted), async (watch) => {
    const file = await printer.call('pdf', [request, wanted?.part ?? 'main'], watch);
    save(file);
    return file.name;
  });
  return { saving, cancel, download: (part) => setAsked({ settings, part, time: Date.now() }) };
}

function save(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
