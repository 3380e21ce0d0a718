import type { Page } from '@playwright/test';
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

/** Signs in on the landing page, where all but three of the demo's users are folded away. */
export async function chooseDemoUser(page: Page, role: string): Promise<void> {
  const user = page.getByRole('button', { name: new RegExp(`^${role}@demo.example`), includeHidden: true });
  await user.waitFor({ state: 'attached' });
  if (!(await user.isVisible())) await page.getByText('Other demo users').click();
  await user.click();
}
