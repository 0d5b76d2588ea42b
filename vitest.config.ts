import { defineConfig } from 'vitest/config';

export const common = {
  // No test measures time, so the limit only has to catch a hang.
  testTimeout: 120_000,
  // Node loads the sources itself, and so can the worker threads that the product starts. Under
  // tsx, which names every closure as it is made, they run half as fast.
  execArgv: [
    '--import',
    import.meta.resolve('@oxc-node/core/register'),
    '--max-semi-space-size=64',
  ],
  experimental: { viteModuleRunner: false, nodeLoader: false },
  isolate: false,
  maxWorkers: '100%',
};

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          ...common,
          name: 'core',
          include: ['test/**/*.test.ts'],
          exclude: ['test/{package,web,render}'],
        },
      },
      // pdf.js patches arrays for old browsers, which slows all else in its process.
      { test: { ...common, name: 'render', include: ['test/render/*.test.ts'] } },
    ],
  },
});
