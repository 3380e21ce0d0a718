export * from './installation.js';
export * from './platform.js';
export * from './platform.module.js';
export * from './serving.js';
