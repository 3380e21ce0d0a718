export * from './announcement.js';
export * from './checkpoints.js';
export * from './progress.js';
export * from './projector.js';
export * from './reads.js';
export * from './rebuild.js';
