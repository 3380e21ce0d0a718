export * from './ipu.calls.js';
export * from './ipu.events.js';
