import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { freePort } from '#apps/cli/local';
import { Teardown } from '#platform/time';
import { chooseDemoUser } from '#testing/browser';
import { Client } from '#testing/client';
import { startDemo } from '#testing/demos';
import { wardlight } from '#testing/program';
import { temporaryFolder } from '#testing/services';

export { expect };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true };

const SMALL_DEMO = { WARDLIGHT_DEMO_DAYS: '0', WARDLIGHT_DEMO_FULL: 'false' };

/** The built program in a process of its own, on a data folder of its own. */
async function inOwnProcess(teardown, settings) {
  const own = { PORT: String(await freePort()), WARDLIGHT_DATA: teardown.closing(temporaryFolder()).path, ...settings };
  let program;
  teardown.add(() => program.stop());
  const start = () => (program = wardlight(['start', '--demo'], own)).ready();
  return { url: await start(), start, kill: () => program.stop('SIGKILL') };
}

/** The same build in the process that the journeys share, on a database of its own. */
const inSharedProcess = async (teardown, settings) => ({ url: teardown.closing(await startDemo(settings)).url });

export const test = base.extend({
  /** Override with `test.use({ settings })`. Without WARDLIGHT_DEMO_DAYS the Demo service has no patients. */
  settings: [{}, { option: true }],

  /** Set it for a journey that uses `demo.kill` and `demo.start`. */
  ownProcess: [Boolean(process.env.TEST_PROGRAM), { option: true }],

  /** A demo that is this test's alone. */
  async demo({ settings, ownProcess }, use) {
    const teardown = new Teardown();
    const start = ownProcess ? inOwnProcess : inSharedProcess;
    const demo = await teardown.onFailure(() => start(teardown, { ...SMALL_DEMO, ...settings }));
    await use({ ...demo, api: new Client(demo.url) });
    await teardown.run();
  },

  /** Opens a page in a browser context of its own. A script error or a blocked resource there fails the test. */
  async visit({ browser, demo }, use) {
    const contexts = [];
    const errors = [];
    await use(async (path, options = {}) => {
      // Otherwise axe may measure the contrast of a message as it fades.
      const context = await browser.newContext({ baseURL: demo.url, reducedMotion: 'reduce', ...options });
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
      await chooseDemoUser(page, role);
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

const MENU = 'nav[aria-label="Main"]';
const menusChecked = new WeakMap();

/** The side menu is much of a check's work. It is left out when this page has had the very same one checked. */
async function isMenuChecked(page) {
  const look = await page.evaluate((selector) => {
    const links = document.querySelector(selector)?.outerHTML;
    const theme = [
      document.documentElement.className,
      document.body.className,
      matchMedia('(prefers-color-scheme: dark)').matches,
    ];
    // Which entry is the current one makes no difference, so long as one is.
    const entries = links?.replace(/ aria-current="page"| class="(active)?"/g, '');
    return links && JSON.stringify([entries, links.includes('aria-current'), innerWidth, theme]);
  }, MENU);
  if (!menusChecked.has(page)) menusChecked.set(page, new Set());
  const looks = menusChecked.get(page);
  const isChecked = Boolean(look) && looks.has(look);
  looks.add(look);
  return isChecked;
}

/** WCAG 2.2 AA by axe, and no sideways scrolling. */
export async function expectAccessible(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  // Every rule runs. These settings save describing each element that passes, and opening a page to add up frames.
  const axe = (await axeIn(page)).options({ resultTypes: ['violations'] }).setLegacyMode();
  if (await isMenuChecked(page)) axe.exclude(MENU);
  const { violations } = await axe.withTags(tags).analyze();
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
  ).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Unfolds the entry's group, or finds a report on their index. Resolves once the screen that was open has gone. */
export async function menu(page, name) {
  const nav = page.getByRole('navigation', { name: 'Main', includeHidden: true });
  const entry = { name, exact: true, includeHidden: true };
  const link = nav.getByRole('link', entry);
  await expect(nav).toBeAttached();
  if ((await link.count()) === 0 && name !== 'Reports') {
    await menu(page, 'Reports');
    await page.getByRole('main').getByRole('link', { name, exact: true }).click();
    return expect(page.getByRole('heading', { name, exact: true, level: 1 })).toBeVisible();
  }
  const folded = nav
    .locator('.side-menu-group', { has: page.getByRole('link', entry) })
    .locator('[aria-expanded=false]');
  if (await folded.count()) await folded.click();
  const path = await link.getAttribute('href');
  await link.click();
  // A list's entry is also current on its other tabs.
  await expect(page).toHaveURL((url) => url.pathname === path);
  await expect(link).toHaveAttribute('aria-current', 'page');
}

/** Opens one of a list's tabs. */
export async function tab(page, name) {
  const link = page.locator('.tabs').getByRole('link', { name, exact: true });
  await link.click();
  await expect(link).toHaveAttribute('aria-current', 'page');
}

export const rowOf = (page, text) => page.getByRole('row').filter({ hasText: text });
export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Has a ward list show its rows in full sentences, from now on for this user in this browser. */
export const inSentences = (page) => button(page, 'Full sentences').click();
