export * from './dose.js';
export * from './drug.js';
export * from './matcher.js';
export * from './routes.js';
export * from './starter/index.js';
