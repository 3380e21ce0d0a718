export * from './activity.js';
export * from './breakpoints.js';
export * from './detections.js';
export * from './isolates.js';
export * from './test-results.js';
export { isMarkerTest } from './markers.js';
export * from './organisms.js';
export * from './specimens.js';
export * from './taxonomy.js';
