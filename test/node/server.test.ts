import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request, type IncomingMessage, type Server } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { UserError } from '../../src/base/errors.ts';
import { CONTENT_POLICY, servePage } from '../../src/node/server.ts';

const scratch = mkdtempSync(join(tmpdir(), 'paper-games-'));
const folder = join(scratch, 'page');
let server: Server;
let port: number;

beforeAll(async () => {
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), '<h1>Hi</h1>');
  writeFileSync(join(folder, 'assets', 'page.js'), '// code');
  writeFileSync(join(scratch, 'diary.txt'), 'private');
  symlinkSync(join(scratch, 'diary.txt'), join(folder, 'link.txt'));
  const served = await servePage(folder, 0);
  [server, port] = [served.server, Number(new URL(served.url).port)];
});

afterAll(() => {
  server.close();
  rmSync(scratch, { recursive: true });
});

/** Unlike `fetch`, this sends the path as it is written. */
async function ask(path: string, method = 'GET') {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    request({ host: '127.0.0.1', port, path, method }, resolve).on('error', reject).end(),
  );
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

it('listens on this computer alone', () => {
  expect(server.address()).toMatchObject({ address: '127.0.0.1' });
});

it('serves the page and its files, each with its type and the policy', async () => {
  expect(await ask('/?from=mail')).toMatchObject({
    status: 200,
    body: '<h1>Hi</h1>',
    headers: { 'content-security-policy': expect.stringContaining(CONTENT_POLICY) },
  });
  expect((await ask('/assets/page.js')).headers['content-type']).toMatch(/^text\/javascript/);
});

it('answers HEAD without a body, and refuses other methods', async () => {
  expect(await ask('/', 'HEAD')).toMatchObject({ body: '', headers: { 'content-length': '11' } });
  expect(await ask('/', 'POST')).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
});

it.each(['/../diary.txt', '/%2e%2e/diary.txt', '/link.txt', '/assets/', '/assets', '/%', '//'])(
  'has nothing at %s',
  async (path) => expect(await ask(path)).toMatchObject({ status: 404, body: 'Not found\n' }),
);

it('calls a port in use, or a page that is not built, a mistake that the user can mend', async () => {
  await expect(servePage(folder, port)).rejects.toThrow(UserError);
  await expect(servePage(folder, port)).rejects.toThrow(`port ${port} is in use`);
  await expect(servePage(scratch, 0)).rejects.toThrow('npm run build:web');
});
