export * from './job-handler.js';
export * from './job-runner.js';
export * from './outbox.js';
export { WORKER_CONCURRENCY } from './queue.js';
