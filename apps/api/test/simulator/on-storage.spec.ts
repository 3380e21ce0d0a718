import { DAY_MS } from '#kernel';
import { startApp } from '#testing/app';
import { onStorage } from './on-storage.js';
import { simulate } from './simulate.js';

// A tenth as many as in memory, because each takes many times as long.
const SEEDS = Array.from({ length: Math.ceil(Number(process.env.SIMULATOR_SEEDS ?? 1) / 10) }, (_, index) => index + 1);

let app;
beforeAll(async () => (app = await startApp()));
afterAll(() => app.close());

// The clock only goes forward, and each seed has the same days in every run.
it.each(SEEDS)(
  'shows true hospital %i on its lists and in its reports, however it is told',
  async (seed) => {
    const { shown, truth } = await simulate(seed, Date.UTC(2040, 0, 1, 3) + seed * 10 * DAY_MS, (zone) =>
      onStorage(app, zone),
    );
    expect(shown).toEqual(truth);
  },
  180_000,
);
