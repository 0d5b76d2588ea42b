// Builds dist/: npm run build. The sources are bundled, because Node takes longer to load some
// hundred small files than a quick command takes to run. Dependencies stay where npm puts them.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import { build } from 'rolldown';
import { builtInCatalogue } from '../src/node/catalogue.ts';
import { languages } from '../src/node/package-files.ts';
import { snapshotOf } from '../src/node/snapshot.ts';

for (const folder of ['chunks', 'types'])
  rmSync(`dist/${folder}`, { recursive: true, force: true });

await build({
  input: {
    index: 'src/index.ts',
    'cli/main': 'src/cli/main.ts',
    'node/worker': 'src/node/worker.ts',
  },
  external: (name) => !name.startsWith('.') && !name.startsWith('src/') && !isAbsolute(name),
  platform: 'node',
  output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js', comments: false },
});

mkdirSync('dist/catalogues', { recursive: true });
for (const language of languages()) {
  const snapshot = snapshotOf(builtInCatalogue(language), language);
  writeFileSync(`dist/catalogues/${language}.json`, JSON.stringify(snapshot));
}

// Of the declarations, only those that the library's own reach are shipped.
execSync('tsc --emitDeclarationOnly --outDir dist/types', { stdio: 'inherit' });
const reached = execSync('tsc --ignoreConfig --listFilesOnly dist/types/index.d.ts', {
  encoding: 'utf8',
})
  .split('\n')
  .map((path) => resolve(path.trim()));
for (const name of readdirSync('dist/types', { recursive: true, encoding: 'utf8' })) {
  const path = resolve('dist/types', name);
  if (!reached.some((file) => file.startsWith(path)))
    rmSync(path, { recursive: true, force: true });
}
