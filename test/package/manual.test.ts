import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { newFolder, shell } from './shell.ts';

const PAGES = [
  'README.md',
  ...readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

// A block that is headed with a file's name is saved under it, for the commands further down.
it.each(PAGES)('runs the commands and programs that %s shows', (page) => {
  const folder = newFolder();
  const blocks = [
    ...readFileSync(page, 'utf8').matchAll(/^```(\w+)(?: title="(.+)")?\n([^]*?)^```/gm),
  ];
  const lines = blocks.flatMap(([, language, name, text]) => {
    if (name) writeFileSync(join(folder, name), text);
    if (language === 'ts' && name) {
      const tsc = resolve('node_modules/.bin/tsc');
      const types = `--types node --typeRoots ${resolve('node_modules/@types')}`;
      return [
        `${tsc} --strict --module nodenext ${types} ${name} && node ${name.replace(/ts$/, 'js')}`,
      ];
    }
    const commands =
      language === 'sh' ? text.split('\n').filter((line) => /^(npx )?paper-games /.test(line)) : [];
    // The server runs until it is stopped, and has tests of its own.
    return commands
      .filter((line) => !line.includes('paper-games web'))
      .map((line) => line.replace(/^npx /, ''));
  });
  const failures = lines
    .map((line) => ({ line, ...shell(line, folder) }))
    .filter(({ status }) => status !== 0);
  expect(failures).toEqual([]);
});
