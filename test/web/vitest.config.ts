import { defineConfig } from 'vitest/config';
import { common } from '../../vitest.config.ts';

// These tests use the built page in a real browser.
export default defineConfig({
  test: {
    ...common,
    include: ['test/web/*.test.ts'],
    // A browser already keeps two cores busy.
    maxWorkers: 1,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
