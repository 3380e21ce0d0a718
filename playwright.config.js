import { defineConfig } from '@playwright/test';
import { CHROMIUM } from '#testing/browser';

const LONGEST = '**/routes.journey.ts';
// A page lives for a few seconds, which is too short for V8's optimising compilers to pay for themselves.
const SHORT_LIVED = '--js-flags=--no-maglev --no-turbofan --min-semi-space-size=32 --single-threaded-gc';

export default defineConfig({
  testDir: 'apps/e2e',
  // The longest starts first, so that the others run beside it.
  projects: [{ testMatch: LONGEST }, { testMatch: '**/*.journey.ts', testIgnore: LONGEST }],
  // It is JavaScript already.
  build: { external: ['**/dist/**'] },
  webServer: {
    command: 'exec node dist/libs/testing/demos/main.js',
    wait: { stdout: /started at (?<test_demos_url>\S+)/ },
    gracefulShutdown: { signal: 'SIGTERM', timeout: 60_000 },
  },
  forbidOnly: true,
  // One more than the cores, since a journey often waits for a frame or for its next look.
  workers: 3,
  // Guards against hangs. No journey asserts on how long anything takes.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    launchOptions: { ...CHROMIUM, args: [...CHROMIUM.args, SHORT_LIVED] },
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
  },
});
