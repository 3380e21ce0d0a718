export * from './chart.events.js';
export * from './patient.calls.js';
