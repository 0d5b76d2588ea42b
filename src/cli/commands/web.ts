import { once } from 'node:events';
import { BUILT_PAGE, servePage } from '../../node/server.ts';
import type { Action } from '../commands.ts';
import { USUAL_PORT } from '../flags.ts';
import open from 'open';

export const web: Action = async (job) => {
  const { server, url } = await servePage(BUILT_PAGE, job.settings.port ?? USUAL_PORT);
  job.report(
    () => [],
    () => url,
  );
  job.tell('Paper Games is at that address, on this computer only. Press Ctrl-C to stop it.');
  if (job.flags.open) {
    const apologize = (): void => job.tell('No browser would start; open the address yourself.');
    await open(url).then((browser) => browser.once('error', apologize), apologize);
  }
  await once(server, 'close');
};
