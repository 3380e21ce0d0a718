export * from './fhir.js';
export * from './hl7.js';
export * from './hl7-delivery.js';
export { Rejected, Unusable, type FeedConventions, type Said } from './message.js';
export * from './parts.js';
