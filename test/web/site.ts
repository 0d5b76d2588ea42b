import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { BUILT_PAGE } from '../../src/node/server.ts';
import { launchBrowser } from './browser.ts';

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844 };

const SUBFOLDER = '/school/games/';
const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export async function listen(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** The least that a host can do: files from a subfolder, with no headers to protect them. */
const plainHost: RequestListener = ({ url = '' }, response) => {
  const name = url.slice(SUBFOLDER.length) || 'index.html';
  readFile(join(BUILT_PAGE, name)).then(
    (body) => response.setHeader('Content-Type', TYPES[extname(name)] ?? 'font/ttf').end(body),
    () => response.writeHead(404).end(),
  );
};

/** Returns what opens the page. A test fails if the page logs an error or asks for a strange address. */
export function onTheSite() {
  let browser: Browser;
  let host: Awaited<ReturnType<typeof listen>>;
  const faults: string[] = [];
  beforeAll(async () => {
    [browser, host] = await Promise.all([launchBrowser(), listen(plainHost)]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    host.server.close();
  });

  return async (hash = '', viewport = DESKTOP): Promise<Page> => {
    const home = host.origin + SUBFOLDER;
    const page = await browser.newPage({ viewport, locale: 'en-US', reducedMotion: 'reduce' });
    page.setDefaultTimeout(60_000);
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      const [url] = request.url().split('#');
      const isOwn = url.startsWith('blob:') || (url.startsWith(home) && !url.includes('?'));
      if (!isOwn || request.method() !== 'GET') faults.push(url);
    });
    // The page draws its own seed, and a test should see the same one each time.
    await page.addInitScript('Math.random = () => 0.5');
    await page.goto(home + hash);
    return page;
  };
}
