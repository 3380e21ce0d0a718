export * from './survey.calls.js';
export * from './survey.events.js';
