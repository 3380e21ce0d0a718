export * from './authenticator.js';
export * from './call-registry.js';
export * from './call.js';
export * from './http.module.js';
export * from './listen.js';
export * from './messages.js';
export { compiled, preparerOf } from './prepared.js';
export * from './problems.js';
export * from './system.controller.js';
