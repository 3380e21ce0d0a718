export { camelCase } from './builder.js';
export * from './database.js';
export * from './isolate.js';
export * from './migrate.js';
export * from './signals.js';
export { FEW_IDS, plannedOnce } from './statements.js';
export { templateOf } from './templates.js';
