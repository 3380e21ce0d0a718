export * from './cast.js';
export * from './dice.js';
export * from './stays.js';
export * from './sites.js';
