export * from './answer.js';
export * from './prevalence-audit.js';
export * from './list/index.js';
export * from './report-settings.js';
export * from './report.calls.js';
export * from './saved-report.js';
export * from './scope.js';
