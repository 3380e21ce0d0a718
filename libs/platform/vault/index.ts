export * from './cipher.js';
export * from './keyring.js';
export * from './vault.js';
