export * from './event-log.js';
export * from './eventstore-log.js';
export * from './postgres-log.js';
export * from './reading.js';
