export * from './disposal.js';
export * from './task.js';
export { mentions } from './mentions.js';
