export * from './answers.js';
export * from './prompts.js';
export * from './scoring.js';
export * from './wording.js';
