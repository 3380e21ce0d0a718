import { DateTime } from 'luxon';
import type { HealthService, Shift } from '#health-services/contract';
import type { Instant } from '#kernel';
import { siteNamed } from './health-service.decisions.js';

export interface OnCall {
  readonly site: string;
  /** Null when the roster names nobody, and the site's own number stands in. */
  readonly name: string | null;
  readonly phone: string;
}

const WEEK = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];

/** The higher the rank, the more particular the shift. It outranks the others that cover the same time. */
const rankOf = ({ days }: Shift) => ({ oneDate: 3, weekdays: 1, weekends: 1, everyDay: 0 })[days as string] ?? 2;

function startsOn({ days, date }: Shift, day: DateTime): boolean {
  if (days === 'oneDate') return date === day.toISODate();
  return ['everyDay', day.weekday > 5 ? 'weekends' : 'weekdays', WEEK[day.weekday - 1]].includes(days);
}

function covers(shift: Shift, local: DateTime): boolean {
  const time = local.toFormat('HH:mm', { locale: 'en-US' });
  if (shift.from < shift.until) return startsOn(shift, local) && shift.from <= time && time < shift.until;
  return time >= shift.from ? startsOn(shift, local) : time < shift.until && startsOn(shift, local.minus({ days: 1 }));
}

/**
 * Who is on call at a site, by the clock on its wall. For a patient whose site is not known or not listed, the first
 * site answers. Undefined if there is no number to ring.
 */
export function onCallAt(
  service: Pick<HealthService, 'sites' | 'timeZone'>,
  siteName: string | null | undefined,
  now: Instant,
): OnCall | undefined {
  const site = siteNamed(service, siteName ?? '') ?? service.sites[0];
  if (!site) return undefined;
  const local = DateTime.fromISO(now, { zone: service.timeZone });
  const [shift] = site.roster.filter((each) => covers(each, local)).sort((a, b) => rankOf(b) - rankOf(a));
  const phone = shift?.phone ?? site.onCallPhone;
  return phone ? { site: site.name, name: shift?.name ?? null, phone } : undefined;
}
