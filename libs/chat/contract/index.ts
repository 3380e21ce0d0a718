export * from './channel.js';
export * from './chat.calls.js';
export * from './message.js';
