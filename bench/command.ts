import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const LAUNCHER = fileURLToPath(new URL('../bin/paper-games.js', import.meta.url));

/** Makes the process tell its peak memory, worker threads included. */
const TELL_MEMORY = `data:text/javascript,process.on('exit', () => console.error('kB', process.resourceUsage().maxRSS))`;

/** Where this variable is set, Node reads certificates for some 60 ms before it runs any program. */
const ENVIRONMENT = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Where the commands run and write. */
export const folder = mkdtempSync(join(tmpdir(), 'paper-games-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export interface Run {
  /** On the clock, with start-up. */
  readonly seconds: number;
  readonly megabytes: number;
  readonly output: string;
}

export function runProgram(program: string, args: readonly string[], input?: string): Run {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: folder,
    env: ENVIRONMENT,
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw new Error(`${args.join(' ')}: ${stderr}`);
  const kilobytes = Math.max(
    0,
    ...[...stderr.matchAll(/^kB (\d+)/gm)].map((match) => Number(match[1])),
  );
  return {
    seconds: (performance.now() - started) / 1000,
    megabytes: kilobytes / 1024,
    output: stdout,
  };
}

/** The built command, as a process of its own. */
export const runCommand = (line: string, input?: string): Run =>
  runProgram(process.execPath, ['--import', TELL_MEMORY, LAUNCHER, ...line.split(' ')], input);

/** The middle of `times` runs, and their range. */
export function repeated(
  times: number,
  run: (index: number) => Run,
): { median: number; text: string } {
  const seconds = Array.from({ length: times }, (_, index) => run(index).seconds).toSorted(
    (a, b) => a - b,
  );
  const [least, median, most] = [seconds[0], seconds[Math.floor(times / 2)], seconds[times - 1]];
  const write = (value: number): string => value.toFixed(median < 1 ? 2 : 1);
  return { median, text: `${write(median)} (${write(least)}–${write(most)})` };
}
