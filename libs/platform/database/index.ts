export { camelCase, plannedOnce } from './builder.js';
export * from './database.js';
export * from './migrate.js';
export * from './signals.js';
