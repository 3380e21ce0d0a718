export * from './chart.js';
export * from './identity.js';
export * from './orders.js';
export * from './patient-number.js';
export * from './ward-list.js';
