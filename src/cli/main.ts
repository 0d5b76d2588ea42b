import { consoleTerminal } from './console.ts';
import { run } from './program.ts';

// A reader that stops early, as `head` does, is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await run(process.argv.slice(2), consoleTerminal(process));
