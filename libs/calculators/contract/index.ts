export * from './calculator.calls.js';
export * from './neonate.calls.js';
export * from './neonate.events.js';
export * from './settings.events.js';
