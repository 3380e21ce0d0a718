import { defineConfig } from '@playwright/test';
import { CHROMIUM } from '#testing/browser';

export default defineConfig({
  testDir: 'apps/e2e',
  testMatch: '**/*.journey.ts',
  forbidOnly: true,
  workers: 2,
  // Guards against hangs. No journey asserts on how long anything takes.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    launchOptions: CHROMIUM,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
