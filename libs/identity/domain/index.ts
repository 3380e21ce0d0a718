export * from './account-upload.js';
export * from './account.decisions.js';
export * from './account.js';
