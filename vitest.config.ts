import { defineConfig } from 'vitest/config';

export default defineConfig({
  // No test measures time, so the limit only has to catch a hang.
  test: {
    include: ['test/**/*.test.ts'],
    exclude: ['test/package', 'test/web'],
    testTimeout: 120_000,
    // Node loads the sources itself, and so can the worker threads that the product starts.
    execArgv: ['--import', import.meta.resolve('tsx')],
    experimental: { viteModuleRunner: false, nodeLoader: false },
    isolate: false,
    maxWorkers: '100%',
  },
});
