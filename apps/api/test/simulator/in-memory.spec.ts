import { inMemory } from './in-memory.js';
import { simulate } from './simulate.js';

const SEEDS = Array.from({ length: Number(process.env.SIMULATOR_SEEDS ?? 12) }, (_, index) => index + 1);

// Sydney's clocks go forward on the sixth day.
it.each(SEEDS)('shows true hospital %i, however it is told', async (seed) => {
  const { shown, truth } = await simulate(seed, Date.UTC(2026, 8, 28, 3), inMemory);
  expect(shown).toEqual(truth);
});
