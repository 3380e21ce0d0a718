export * from './generator.js';
export * from './values.js';

/** `FUZZ_SCALE` multiplies how much is generated, and `FUZZ_SEED` chooses what. */
export const FUZZ = { scale: Number(process.env.FUZZ_SCALE ?? 1), seed: Number(process.env.FUZZ_SEED ?? 1) };
