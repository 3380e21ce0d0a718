export * from './import.calls.js';
export * from './import.events.js';
