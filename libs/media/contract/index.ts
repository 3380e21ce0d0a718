export * from './media.calls.js';
export * from './media.js';
export * from './resource.calls.js';
