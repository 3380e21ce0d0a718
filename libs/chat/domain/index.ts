export * from './channels.js';
export * from './message.js';
export * from './mentions.js';
