export * from './import.calls.js';
export * from './import.events.js';
export * from './drug-review.js';
