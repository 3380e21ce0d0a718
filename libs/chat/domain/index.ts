export * from './channels.js';
export * from './message.js';
