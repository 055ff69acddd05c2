import { defineConfig } from 'vitest/config';

// Every wait is for a condition. The limits are long only so that a loaded machine never reaches them.
export default defineConfig({
  test: {
    include: ['tests/editor/*-suite.ts'],
    fileParallelism: false,
    // The workbench is not ours, and may have races that no wait foresees. A second try has a new window, and is reported.
    retry: 1,
    // Each failure waits out its limits twice, so a broken build would otherwise take an hour to say so.
    bail: 2,
    reporters: ['verbose'],
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000, interval: 100 } },
  },
});
