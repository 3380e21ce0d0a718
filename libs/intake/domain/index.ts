export * from './import.js';
export * from './uploads/columns.js';
export * from './uploads/figures.js';
export * from './uploads/rows.js';
export * from './uploads/statements.js';
export * from './uploads/tally.js';
export * from './uploads/ward-list.js';
export { allergiesCell, type UploadConventions } from './uploads/cells.js';
export * from './ward-check.js';
