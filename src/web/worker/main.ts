import { UserError } from '../../base/errors.ts';
import { answerTo } from './answer.ts';
import { drawPage, make, writePdf } from './printing.ts';
import type { Call, OnProgress, Services, WorkerMessage } from './protocol.ts';

const servicesFor = (onProgress: OnProgress): Services => ({
  answer: answerTo,
  make: (request) => make(request, onProgress),
  page: (request, part, index) => drawPage(request, part, index, onProgress),
  pdf: (request, part) => writePdf(request, part, onProgress),
});

const reply = (message: WorkerMessage): void => self.postMessage(message);

self.onmessage = async ({ data: { id, service, input } }: MessageEvent<Call>) => {
  const services = servicesFor((progress) => reply({ id, progress }));
  try {
    const serve = services[service] as (...given: readonly unknown[]) => Promise<unknown>;
    reply({ id, result: await serve(...input) });
  } catch (error) {
    if (error instanceof UserError) reply({ id, mistake: error.notice });
    else reply({ id, fault: error instanceof Error ? error.message : String(error) });
  }
};
