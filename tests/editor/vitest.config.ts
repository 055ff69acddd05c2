import { defineConfig } from 'vitest/config';

// Every wait is for a condition. The limits are long only so that a loaded machine never reaches them.
export default defineConfig({
  test: {
    include: ['tests/editor/*-suite.ts'],
    fileParallelism: false,
    reporters: ['verbose'],
    testTimeout: 180_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
