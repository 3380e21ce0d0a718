import { ensureProgram } from '#apps/cli/local';

/** Playwright's launch options for this machine's own Chromium, which is installed if it is missing. */
export const CHROMIUM = {
  executablePath:
    process.env.TEST_CHROMIUM ??
    ensureProgram({
      title: 'Chromium',
      names: ['chromium', 'chromium-browser', 'google-chrome'],
      packages: { apt: 'chromium', dnf: 'chromium', brew: 'chromium' },
    }),
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update'],
};
