export * from './cells.js';
export * from './dosing.js';
export * from './drug.js';
export * from './formulary.calls.js';
export * from './microbiology.js';
export * from './monograph.js';
export * from './reference.calls.js';
export * from './reference-tables.js';
export { GRAVITIES, type Gravity } from './safety-tables.js';
