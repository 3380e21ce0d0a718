export * from './erasure.js';
export * from './tools.js';
