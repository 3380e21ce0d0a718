export * from './care-point.js';
export * from './my-care.calls.js';
export * from './plan.calls.js';
export * from './plan.events.js';
export * from './plan.js';
export * from './template.js';
