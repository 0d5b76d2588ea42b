import { consoleTerminal } from './console.ts';
import { run } from './program.ts';

// A reader that stops early, as `head` does, is not a failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE') return;
    if (stream === process.stdout)
      process.stderr.write(`error: cannot write the output: ${message}\n`);
    process.exit(2);
  });
}

process.exitCode = await run(process.argv.slice(2), consoleTerminal(process));
