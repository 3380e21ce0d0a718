export * from './facts.js';
export * from './records.js';
