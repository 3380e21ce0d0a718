export * from './announcement.js';
export * from './checkpoints.js';
export * from './progress.js';
export * from './projector.js';
export * from './reads.js';
export * from './rebuild.js';
export * from './compare.js';
export * from './reopen.js';
export type { ProjectorParts } from './lane.js';
