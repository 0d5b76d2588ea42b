import { UserError } from '../../base/errors.ts';
import type { Call, OnProgress, Services, WorkerMessage } from './protocol.ts';
// oxlint-disable-next-line import/default -- Vite exports the address of the worker's bundle.
import workerUrl from './main.ts?worker&url';

export interface Watch {
  readonly signal?: AbortSignal;
  readonly onProgress?: OnProgress;
}

interface Waiting extends Watch {
  readonly call: Call;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Work that is no longer wanted may take this long to end, since a new worker is slow to start. */
const GRACE_MS = 700;

/**
 * A worker that is loaded by its address obeys only the host's headers. One that starts from a blob
 * obeys the page's own Content-Security-Policy, on any host.
 */
const LAUNCHER = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(workerUrl, location.href))};`], {
    type: 'text/javascript',
  }),
);

/** Calls the services of the worker, which it starts at the first call. */
class Client {
  private worker?: Worker;
  private readonly waiting = new Map<number, Waiting>();
  private calls = 0;

  call<S extends keyof Services>(
    service: S,
    input: Parameters<Services[S]>,
    watch: Watch = {},
  ): ReturnType<Services[S]> {
    const call = { id: ++this.calls, service, input };
    return new Promise((resolve, reject) => {
      this.waiting.set(call.id, { ...watch, call, resolve, reject });
      watch.signal?.addEventListener('abort', () => {
        reject(watch.signal?.reason);
        setTimeout(() => this.waiting.has(call.id) && this.replaceWorker(), GRACE_MS);
      });
      this.send(call);
    }) as ReturnType<Services[S]>;
  }

  private send(call: Call): void {
    if (!this.worker) {
      this.worker = new Worker(LAUNCHER, { type: 'module' });
      this.worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => this.receive(data);
      this.worker.onerror = ({ message }) => this.failAll(message || 'its worker did not load');
    }
    this.worker.postMessage(call);
  }

  private receive(reply: WorkerMessage): void {
    const waiting = this.waiting.get(reply.id);
    if ('progress' in reply) return waiting?.onProgress?.(reply.progress);
    this.waiting.delete(reply.id);
    if ('result' in reply) return waiting?.resolve(reply.result);
    return waiting?.reject(
      'mistake' in reply ? new UserError(reply.mistake) : new Error(reply.fault),
    );
  }

  /** A search reads no messages, so the only way to stop it is to end its worker. */
  private replaceWorker(): void {
    this.endWorker();
    for (const [id, { call, signal }] of this.waiting) {
      if (signal?.aborted) this.waiting.delete(id);
      else this.send(call);
    }
  }

  private failAll(reason: string): void {
    this.endWorker();
    for (const waiting of this.waiting.values()) waiting.reject(new Error(reason));
    this.waiting.clear();
  }

  private endWorker(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }
}

export const printer = new Client();
