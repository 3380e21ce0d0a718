export * from './body.js';
export * from './kidney.js';
