export * from './changes.js';
export * from './named.js';
export * from './telling.js';
export * from './turnaround.js';
export * from './wording.js';
