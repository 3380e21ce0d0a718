import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { freePort } from '#apps/cli/local';
import { Client } from '#testing/client';
import { wardlight } from '#testing/program';
import { temporaryFolder } from '#testing/services';

export { expect };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true };

export const test = base.extend({
  /** Override with `test.use({ settings })`. Without WARDLIGHT_DEMO_DAYS the Demo service has no patients. */
  settings: [{}, { option: true }],

  /** The built program, started for this test on a data folder of its own. */
  async demo({ settings }, use) {
    const folder = temporaryFolder();
    const own = { PORT: String(await freePort()), WARDLIGHT_DATA: folder.path, WARDLIGHT_DEMO_DAYS: '0', ...settings };
    let program;
    const start = () => (program = wardlight(['start', '--demo'], own)).ready();
    const url = await start();
    await use({ url, start, kill: () => program.stop('SIGKILL'), api: new Client(url) });
    await program.stop();
    folder.close();
  },

  /** Opens a page in a browser context of its own. A script error or a blocked resource there fails the test. */
  async visit({ browser, demo }, use) {
    const contexts = [];
    const errors = [];
    await use(async (path, options = {}) => {
      const context = await browser.newContext({ baseURL: demo.url, ...options });
      contexts.push(context);
      const page = await context.newPage();
      page.on('pageerror', (error) => errors.push(error.message));
      // Refusals and lost connections are part of the journeys, and Chromium logs each one.
      const expected = /^Failed to load resource|^WebSocket connection/;
      page.on('console', (line) => line.type() === 'error' && !expected.test(line.text()) && errors.push(line.text()));
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  /** Follows a link as a demo user who has yet to sign in. */
  async signIn({ visit }, use) {
    await use(async (role, path = '/', options = {}) => {
      const page = await visit(path, options);
      await page.getByRole('button', { name: new RegExp(`^${role}@demo.example`) }).click();
      await expect(page.getByRole('button', { name: 'Log out' })).toBeVisible();
      return page;
    });
  },
});

/** Left to itself, the builder sends axe to each frame twice for each check, which takes as long as the check. */
async function axeIn(page) {
  const builder = new AxeBuilder({ page });
  if (page.frames().length > 1) return builder;
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(builder.script());
  return new AxeBuilder({ page, axeSource: 'null' });
}

/** WCAG 2.2 AA by axe, and no sideways scrolling. */
export async function expectAccessible(page) {
  await page.evaluate(() => {
    const finite = document.getAnimations().filter(({ effect }) => effect.getTiming().iterations !== Infinity);
    for (const animation of finite) animation.finish();
  });
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  // Every rule runs. These settings save describing each element that passes, and opening a page to add up frames.
  const axe = (await axeIn(page)).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await axe.withTags(tags).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Resolves once the screen that was open has gone. */
export async function menu(page, name) {
  const link = page
    .getByRole('navigation', { name: 'Main', includeHidden: true })
    .getByRole('link', { name, exact: true, includeHidden: true });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'page');
}

export const rowOf = (page, text) => page.getByRole('row').filter({ hasText: text });
export const button = (page, name) => page.getByRole('button', { name, exact: true });
