export * from './archive.js';
export * from './backup.js';
export * from './copy-log.js';
export * from './restore.js';
