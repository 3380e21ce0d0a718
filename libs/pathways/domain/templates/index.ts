export * from './palette.js';
export * from './script.js';
export { SEPTIC_SHOCK } from './sets.js';
export * from './starters.js';
