export * from './cover.js';
export * from './drug-page.js';
