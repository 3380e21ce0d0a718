export * from './advice.js';
export * from './cards.js';
export * from './client.js';
export * from './prefetch.js';
