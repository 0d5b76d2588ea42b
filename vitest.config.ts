import { defineConfig } from 'vitest/config';

export default defineConfig({
  // No test measures time, so the limit only has to catch a hang.
  test: {
    include: ['test/**/*.test.ts'],
    testTimeout: 120_000,
    isolate: false,
    maxWorkers: '100%',
  },
});
