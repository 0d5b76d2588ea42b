import { once } from 'node:events';
import { USUAL_PORT } from '../../jobs/settings.ts';
import { BUILT_PAGE, servePage } from '../../node/server.ts';
import type { Action } from '../commands.ts';
import open from 'open';

export const web: Action = async (host) => {
  const { server, url } = await servePage(BUILT_PAGE, host.settings.port ?? USUAL_PORT);
  host.report(
    () => [],
    () => url,
  );
  host.tell('Paper Games is at that address, on this computer only. Press Ctrl-C to stop it.');
  if (host.flags.open) {
    const apologize = (): void => host.tell('No browser would start; open the address yourself.');
    await open(url).then((browser) => browser.once('error', apologize), apologize);
  }
  await once(server, 'close');
};
