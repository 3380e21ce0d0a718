export * from './approver.calls.js';
export * from './ipu.calls.js';
export * from './ipu.events.js';
export * from './ipu.js';
