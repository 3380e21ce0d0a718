import { formatInstant, type Instant } from '#kernel';

/** The order of events in one minute can be what an audit turns on. */
export const formatToSecond = (at: Instant, timeZone: string) => formatInstant(at, timeZone) + at.slice(16, 19);

/** A line of the access record for a reader: times are local, and ids are cut as they are in an export's name. */
export const formatLook = (description: string, timeZone: string) =>
  description
    .replace(/\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z/g, (at) => formatToSecond(at, timeZone))
    .replace(/\b([\da-f]{8})(-[\da-f]{4}){3}-[\da-f]{12}\b/g, '$1')
    .replace(/\b(patient|user|upload)Id\b/g, '$1');
