export * from './client.calls.js';
export * from './example.js';
export * from './hook.calls.js';
