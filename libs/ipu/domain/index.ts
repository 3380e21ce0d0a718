export * from './ipu.decisions.js';
export * from './ipu.js';
