import { defineConfig } from '@playwright/test';
import './scripts/load-typescript.js';

export default defineConfig({
  testDir: 'e2e',
  // Each file shares one running app, and the windows share one display and its focus.
  workers: 1,
  build: { external: ['**/src/{main,preload}/**'] },
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
});
