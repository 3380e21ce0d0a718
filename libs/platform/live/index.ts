export * from './live-source.js';
export * from './live.module.js';
export * from './rooms.js';
export * from './refresher.js';
