export * from './postgres.js';
export * from './programs.js';
