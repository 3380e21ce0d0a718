export * from './cell-readers.js';
export * from './cells.js';
export * from './columns.js';
export * from './refuse-file.js';
export * from './csv.js';
export * from './table-reader.js';
