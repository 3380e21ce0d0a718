export * from './account.events.js';
export * from './session.calls.js';
