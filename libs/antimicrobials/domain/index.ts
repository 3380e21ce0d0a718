export * from './cover.js';
export * from './drug-page.js';
export * from './ranges.js';
