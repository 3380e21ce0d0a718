export * from './cast.js';
export * from './clinical-course.js';
export * from './dice.js';
export { BACKGROUND, INFECTIONS } from './prescriptions.js';
export * from './stays.js';
export * from './sites.js';
export * from './vancomycin-courses.js';
export * from './full-beds.js';
export * from './programme.js';
