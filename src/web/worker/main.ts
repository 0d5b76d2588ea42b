import { UserError } from '../../base/errors.ts';
import { answerTo } from './answer.ts';
import { drawPage, make, writePdf } from './printing.ts';
import type { Call, OnProgress, Reply, Services } from './protocol.ts';

const servicesFor = (onProgress: OnProgress): Services => ({
  answer: answerTo,
  make: (order) => make(order, onProgress),
  page: (order, part, index) => drawPage(order, part, index, onProgress),
  pdf: (order, part) => writePdf(order, part, onProgress),
});

const reply = (message: Reply): void => self.postMessage(message);

self.onmessage = async ({ data: { id, service, input } }: MessageEvent<Call>) => {
  const services = servicesFor((progress) => reply({ id, progress }));
  try {
    const serve = services[service] as (...given: readonly unknown[]) => Promise<unknown>;
    reply({ id, result: await serve(...input) });
  } catch (error) {
    const failure = error instanceof Error ? error.message : String(error);
    reply({ id, failure, isMistake: error instanceof UserError });
  }
};
