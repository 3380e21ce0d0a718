export * from './access-record.js';
export * from './sights.js';
