export * from './access.calls.js';
export * from './dashboard.calls.js';
export * from './entry.js';
export * from './history.calls.js';
export * from './replay.calls.js';
