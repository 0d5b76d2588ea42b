import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, it, onTestFinished } from 'vitest';
import { command } from '../support/command.ts';
import { launchBrowser, ready } from './browser.ts';

it('serves a page that works under its headers, and refuses a second server on its port', async () => {
  const args = ['--import', 'tsx', 'src/cli/main.ts', 'web', '--port', '0', '--no-open'];
  const server = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  onTestFinished(() => void server.kill());
  const url = new URL(String(await once(server.stdout, 'data')).trim());
  expect(url.hostname).toBe('127.0.0.1');

  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${url.href}#placemat`);
  await ready(page);
  expect(await page.locator('.page svg').textContent()).toContain('While You Wait');

  expect(await command(`web --port ${url.port} --no-open`)).toMatchObject({
    code: 2,
    err: expect.stringContaining(`port ${url.port} is in use`),
  });
});

it('refuses a port that cannot be', async () => {
  expect(await command('web --port 70000')).toMatchObject({
    code: 2,
    err: 'error: --port: "70000" is not a whole number from 0 to 65535\n',
  });
});
