export * from './read-sheet.js';
export type { FileSource } from './source.js';
export { holdsText } from './search.js';
