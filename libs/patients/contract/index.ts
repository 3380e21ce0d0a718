export * from './by-hand.calls.js';
export * from './chart.events.js';
export * from './chart.js';
export * from './patient.calls.js';
export * from './tests.js';
