import { defineConfig } from 'vitest/config';
import { LongestFirst } from './testing/longest-first.ts';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'scripts/**/*.test.ts', 'testing/**/*.test.ts'],
    globalSetup: 'testing/fresh-build.ts',
    setupFiles: ['scripts/load-typescript.js', 'testing/cheap-pictures.ts', 'testing/shared-worker.ts'],
    server: { deps: { external: [/\/src\/(main|preload)\/.*(?<!\.test)\.ts$/] } },
    // Loading the host and warming it up again for each file costs more than most files' tests.
    isolate: false,
    restoreMocks: true,
    // Most tests wait on a phone more than they compute.
    maxWorkers: 5,
    // Concurrent tests start command lines, and more of them at once would starve the other workers.
    maxConcurrency: 2,
    sequence: { sequencer: LongestFirst },
    testTimeout: 60_000,
    // Longer than Appium's own deadline to start, which prints its log.
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
