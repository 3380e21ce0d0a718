export * from './import.calls.js';
export * from './import.events.js';
export * from './feed.calls.js';
export * from './drug-review.js';
export * from './laboratory-review.js';
