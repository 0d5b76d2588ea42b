import {
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { win32 } from 'node:path';
import { expect, it } from 'vitest';
import { missingFolders, writeTogether } from '../../src/node/writing.ts';
import { command, inScratchFolder } from '../support/command.ts';

inScratchFolder();

const write = (...paths: string[]) =>
  writeTogether(paths.map((path) => ({ path, content: 'new' })));

it.each([true, false])('writes through links and keeps them (their file exists: %s)', (exists) => {
  for (const folder of ['far', 'far/away']) mkdirSync(folder);
  if (exists) writeFileSync('far/real.pdf', 'old');
  symlinkSync('../real.pdf', 'far/away/link.pdf');
  symlinkSync('far/away', 'near');
  symlinkSync('near/link.pdf', 'x.pdf');
  write('x.pdf');
  expect([readlinkSync('x.pdf'), readFileSync('far/real.pdf', 'utf8')]).toEqual([
    'near/link.pdf',
    'new',
  ]);
  expect(readdirSync('far')).toEqual(['away', 'real.pdf']);
});

it.each([
  ['x.pdf', 'mend the link'],
  ['unmounted/x.pdf', 'no such file'],
  ['y.pdf', 'a link makes them one file'],
])('refuses a link to %s', (target, message) => {
  symlinkSync(target, 'x.pdf');
  expect(() => write('y.pdf', 'x.pdf')).toThrow(message);
  expect(readdirSync('.')).toEqual(['x.pdf']);
});

it.each([0o600, 0o666])('keeps the mode %i', (mode) => {
  writeFileSync('key.pdf', 'old');
  chmodSync('key.pdf', mode);
  write('key.pdf');
  expect([statSync('key.pdf').mode & 0o777, readFileSync('key.pdf', 'utf8')]).toEqual([
    mode,
    'new',
  ]);
});

it('leaves every file alone if one is read-only', () => {
  for (const name of ['x.pdf', 'key.pdf']) writeFileSync(name, 'old');
  chmodSync('key.pdf', 0o444);
  expect(() => write('x.pdf', 'key.pdf')).toThrow('cannot write key.pdf: it is read-only');
  expect(readdirSync('.').map((name) => readFileSync(name, 'utf8'))).toEqual(['old', 'old']);
});

it('refuses a read-only key before it looks at the games', async () => {
  writeFileSync('x-key.pdf', 'old', { mode: 0o444 });
  expect((await command('puzzles no-such-game -o x.pdf')).err).toContain(
    'x-key.pdf: it is read-only',
  );
});

it('stops at a Windows drive that is missing', () => {
  expect(missingFolders('Q:\\trips\\x.pdf', win32)).toEqual(['Q:\\', 'Q:\\trips']);
  expect(missingFolders('\\\\server\\share\\x.pdf', win32)).toEqual(['\\\\server\\share\\']);
});
