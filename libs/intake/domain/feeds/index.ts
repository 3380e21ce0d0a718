export * from './fhir.js';
export * from './hl7.js';
export { acknowledge, describeHl7, parseHl7 } from './hl7-segments.js';
export { Unusable, type FeedConventions, type Said } from './message.js';
