export * from './clock.js';
export * from './loop.js';
export * from './teardown.js';
export * from './waiting.js';
