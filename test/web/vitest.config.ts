import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

// These tests use the built page in a real browser.
export default defineConfig({
  test: {
    ...usual.test,
    include: ['test/web/*.test.ts'],
    exclude: [],
    // A browser already keeps two cores busy.
    maxWorkers: 1,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
