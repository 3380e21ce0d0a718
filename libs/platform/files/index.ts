export * from './attachments.js';
export * from './file-store.js';
