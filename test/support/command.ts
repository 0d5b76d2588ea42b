import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { run } from '../../src/cli/program.ts';

/** Runs each test of the calling file in a new, empty folder. */
export function inScratchFolder() {
  const home = process.cwd();
  beforeEach(() => process.chdir(mkdtempSync(join(tmpdir(), 'paper-games-'))));
  afterEach(() => {
    const scratch = process.cwd();
    process.chdir(home);
    rmSync(scratch, { recursive: true });
  });
}

/** Runs a command line in this process. `files` are written first. */
export async function command(
  line: string | string[],
  files: Record<string, string | Uint8Array> = {},
) {
  for (const [name, content] of Object.entries(files)) writeFileSync(name, content);
  const args =
    typeof line === 'string'
      ? (line.match(/"[^"]*"|\S+/g) ?? []).map((word) => word.replaceAll('"', ''))
      : line;
  let [out, err] = ['', ''];
  const code = await run(args, { out: (text) => (out += text), err: (text) => (err += text) });
  return { code, out, err, json: () => JSON.parse(out) };
}
