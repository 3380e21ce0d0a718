import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import type { Teardown } from '#platform/time';
import { CHROMIUM, chooseDemoUser } from '#testing/browser';
import { publishNew, tangle } from '#testing/pathways';
import { startDemo } from './demo-program.js';
import { median, percentile } from './method.js';

const PAGES = 300;
const WARM_STEPS = 20;
const STEPS = 150;
const OPENINGS = 5;

/** Runs in the page: from a click on an answer until the frame that shows the next page has been painted. */
const TIME_A_STEP = `new Promise((resolve) => {
  const title = () => document.querySelector('.step-title').textContent;
  const [before, next] = [title(), [...document.querySelectorAll('.answers button')].find((each) => each.offsetParent)];
  const startedMs = performance.now();
  next.click();
  const look = () => (title() === before ? requestAnimationFrame(look) : setTimeout(() => resolve(performance.now() - startedMs)));
  requestAnimationFrame(look);
})`;

/** Runs in the page, whose clock starts with its navigation. */
const TIME_UNTIL_DRAWN = `new Promise((resolve) => {
  const isDrawn = () => document.querySelector('.page-card') && document.querySelector('.react-flow__edge');
  const look = () => (isDrawn() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look));
  look();
})`;

async function signIn(page: Page, role: string, path: string): Promise<void> {
  await page.goto(path);
  await chooseDemoUser(page, role);
  await page.getByRole('button', { name: 'Log out' }).waitFor();
}

export async function measure(teardown: Teardown) {
  const { anonymous } = await startDemo(teardown);
  const [builder, publisher] = [await anonymous.signIn('builder'), await anonymous.signIn('publisher')];
  const [id, smallId] = [
    await publishNew(tangle(PAGES), builder, publisher),
    await publishNew(tangle(2), builder, publisher),
  ];
  const browser = teardown.closing(await chromium.launch(CHROMIUM));

  const phone = await browser.newPage({ baseURL: anonymous.url, viewport: { width: 375, height: 740 } });
  await signIn(phone, 'doctor', `/UserView?pathway=${id}`);
  await phone.getByText('Ready for offline use').waitFor({ timeout: 120_000 });
  const stepsMs: number[] = [];
  while (stepsMs.length < WARM_STEPS + STEPS) {
    stepsMs.push(await phone.evaluate<number>(TIME_A_STEP));
    await phone.waitForTimeout(100);
  }
  await phone.reload();
  await phone.locator('.step-title').waitFor();
  const loaded = await phone.evaluate<string[]>(`performance.getEntriesByType('resource').map(({ name }) => name)`);
  let viewerBytes = 0;
  for (const url of new Set(loaded.filter((name) => name.endsWith('.js')))) {
    viewerBytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  }
  await phone.close();

  const desk = await browser.newPage({ baseURL: anonymous.url, viewport: { width: 1440, height: 900 } });
  await signIn(desk, 'builder', '/Dashboard');
  async function open(pathwayId: string) {
    await desk.goto(`/Dashboard?pathway=${pathwayId}`, { waitUntil: 'commit' });
    return desk.evaluate<number>(TIME_UNTIL_DRAWN);
  }
  await open(id);
  const [large, small]: [number[], number[]] = [[], []];
  while (large.length < OPENINGS) {
    large.push(await open(id));
    small.push(await open(smallId));
  }

  return {
    stepP50Ms: median(stepsMs.slice(WARM_STEPS)),
    stepP95Ms: percentile(stepsMs.slice(WARM_STEPS), 95),
    openMs: median(large),
    floorOpenMs: median(small),
    viewerScriptKb: viewerBytes / 1000,
  };
}
