export * from './job-handler.js';
export * from './job-runner.js';
export * from './outbox.js';
