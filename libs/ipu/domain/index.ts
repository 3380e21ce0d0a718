export * from './approval.js';
export * from './describe.js';
export * from './follow-up.js';
export * from './ipu.js';
export * from './limits.js';
export * from './listing-prompts.js';
export * from './request.js';
