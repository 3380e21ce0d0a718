export * from './clock.js';
export * from './concurrency.js';
export * from './loop.js';
export * from './teardown.js';
export * from './waits.js';
export * from './wakeup.js';
