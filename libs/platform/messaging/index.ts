export { isMailLoginTaken, type Message } from './carriers.js';
export * from './messaging.module.js';
export * from './messenger.js';
