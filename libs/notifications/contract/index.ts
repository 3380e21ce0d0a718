export * from './notification.calls.js';
export * from './topics.js';
