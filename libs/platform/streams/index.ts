export * from './codec.js';
export * from './own-stream.js';
export * from './streams.js';
