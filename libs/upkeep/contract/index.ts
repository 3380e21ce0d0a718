export * from './erasure.js';
export * from './setup.js';
export * from './tools.js';
