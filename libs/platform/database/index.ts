export { camelCase } from './builder.js';
export * from './database.js';
export * from './migrate.js';
export * from './signals.js';
export { plannedOnce } from './statements.js';
