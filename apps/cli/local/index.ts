export { postgresProgram } from './cluster.js';
export * from './postgres.js';
export * from './programs.js';
