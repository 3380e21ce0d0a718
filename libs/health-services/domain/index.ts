export * from './health-service.decisions.js';
export * from './health-service.js';
export * from './on-call.js';
export * from './environments.js';
