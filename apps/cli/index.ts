export * from './local/postgres.js';
export * from './local/programs.js';
export * from './serve.js';
