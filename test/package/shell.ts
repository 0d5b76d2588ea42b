import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { inject } from 'vitest';

export const installedIn = inject('installedIn');

export const env = {
  ...process.env,
  PATH: join(installedIn, 'node_modules', '.bin') + delimiter + process.env.PATH,
  NODE_OPTIONS: '--max-old-space-size=1024',
};

/** A new folder from which the installed package can be run and imported. */
export const newFolder = () => mkdtempSync(join(installedIn, 'try-'));

export function shell(line: string, cwd = newFolder()) {
  const { status, stdout, stderr } = spawnSync('bash', ['-o', 'pipefail', '-c', line], {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  return { status, stdout, stderr, cwd };
}
