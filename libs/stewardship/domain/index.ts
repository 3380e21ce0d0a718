export * from './courses.js';
export * from './intervention.js';
export * from './list-row.js';
