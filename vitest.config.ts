import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [
    {
      name: 'game-files-as-text',
      transform: (text, path) => (path.endsWith('.game') ? `export default ${JSON.stringify(text)};` : undefined),
    },
  ],
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 120_000,
  },
});
