import { defineConfig } from 'vitest/config';

// These tests run the package as a stranger gets it: packed, and installed in an empty folder.
export default defineConfig({
  test: {
    include: ['test/package/*.test.ts'],
    globalSetup: 'test/package/install.ts',
    testTimeout: 300_000,
    maxWorkers: '100%',
  },
});
