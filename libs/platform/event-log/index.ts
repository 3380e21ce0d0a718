export * from './event-log.js';
export * from './eventstore-log.js';
export * from './postgres-log.js';
