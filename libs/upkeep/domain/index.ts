export * from './disposal.js';
export * from './task.js';
export { mentionsNumber } from './mentions.js';
