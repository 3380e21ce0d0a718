import { ensureProgram } from '#apps/cli/local';

/** Playwright's launch options for this machine's own Chromium, which is installed if it is missing. */
export const CHROMIUM = {
  executablePath:
    process.env.TEST_CHROMIUM ??
    ensureProgram({
      title: 'Chromium',
      // The headless shell is the same engine without the browser's own windows, which are costly to open.
      names: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
      packages: { apt: 'chromium-headless-shell', dnf: 'chromium', brew: 'chromium' },
    }),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
};
