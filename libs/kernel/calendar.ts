import { DateTime, type DurationLike } from 'luxon';
import { instantAt, remembering, type Day, type Instant } from './dates.js';

export const startOfDay: (day: Day, timeZone: string) => Instant = remembering((day: Day, zone) =>
  instantAt(DateTime.fromISO(day, { zone }).toMillis()),
);

export const addToDay = (day: Day, duration: DurationLike): Day =>
  DateTime.fromISO(day, { zone: 'utc' }).plus(duration).toFormat('yyyy-MM-dd', { locale: 'en-US' });
