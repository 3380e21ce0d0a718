export * from './advice.js';
export * from './course.calls.js';
export * from './course.events.js';
export * from './fit.calls.js';
export * from './inputs.js';
