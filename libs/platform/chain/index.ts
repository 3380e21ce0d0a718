export * from './chain.js';
export * from './parts.js';
export * from './check-chain.js';
export * from './signed-checkpoints.js';
