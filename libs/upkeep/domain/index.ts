export * from './disposal.js';
export * from './task.js';
