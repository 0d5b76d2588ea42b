// The whole benchmark: npm run bench [-- PART...]. "long" is run only when it is named.
import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { fileURLToPath } from 'node:url';

const USUAL_PARTS = ['solver', 'openings', 'documents', 'scaling'];

const named = process.argv.slice(2);
console.log(`${cpus()[0].model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const part of named.length > 0 ? named : USUAL_PARTS) {
  console.log(`\n## ${part}\n`);
  const script = fileURLToPath(new URL(`${part}.ts`, import.meta.url));
  const { status } = spawnSync(process.execPath, [...process.execArgv, script], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
