import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.ts'],
    // Worker threads inherit these, so they run from source without a build.
    execArgv: [
      '--conditions=tapwarden-source',
      '--import',
      new URL('scripts/load-typescript.js', import.meta.url).href,
    ],
    // Most tests wait on a phone more than they compute.
    maxWorkers: 3,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
