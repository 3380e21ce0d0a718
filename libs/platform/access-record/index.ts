export * from './access-record.js';
export * from './entries.js';
