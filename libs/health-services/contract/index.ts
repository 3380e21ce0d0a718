export * from './health-service.calls.js';
export * from './health-service.events.js';
export * from './site.js';
export * from './status-words.js';
