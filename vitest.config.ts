import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['source/**/*.test.{ts,tsx}', 'test/**/*.test.ts'],
    globalSetup: 'test/support/build.ts',
    testTimeout: 60_000,
  },
});
