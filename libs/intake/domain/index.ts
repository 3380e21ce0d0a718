export * from './import.js';
export * from './ward-list-columns.js';
export * from './ward-list.js';
