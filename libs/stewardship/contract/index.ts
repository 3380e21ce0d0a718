export * from './intervention.calls.js';
export * from './intervention.events.js';
export * from './list.calls.js';
export * from './programmes.js';
