import { DateTime } from 'luxon';
import type { Knowledge } from '#formulary/domain';
import { Refusal, dayOf, formatDay, formatNumber, groupBy, instantAt, invalidInput, plural, stream } from '#kernel';
import type { Day, Instant, Person } from '#kernel';
import type { ChartOrder } from '#patients/contract';
import { endOf } from '#patients/domain';
import { MOST_PRESCRIPTIONS, prevalenceAuditEvents } from '#reports/contract';
import type { Census, CensusItem, PrevalenceAudit, PrevalenceAuditEvent } from '#reports/contract';

const CENSUS_HOUR = 8;

export const prevalenceAuditStream = stream({
  kind: 'prevalence-audit',
  noun: 'point-prevalence audit',
  events: prevalenceAuditEvents,
  beginsWith: 'CensusTaken',
  begin: ({ data }): PrevalenceAudit => ({ ...data, assessors: [] }),
  evolve: (audit, { data }) => ({ ...audit, ...data }),
  describe: ({ type, data }) =>
    type === 'CensusTaken'
      ? `took a census of ${plural(data.items.length, 'prescription')} for ${formatDay(data.day)}`
      : `shared the audit among ${data.assessors.map(({ name }) => name).join(', ')}`,
});

export const auditLabel = ({ title, day }: Pick<Census, 'title' | 'day'>) => `${title}, ${formatDay(day)}`;

/** 08:00 on a past day. Today's census is of this moment, so that it holds what this morning's ward list brought. */
export function censusInstant(day: Day, now: Instant, zone: string): Instant {
  const today = dayOf(now, zone);
  if (day > today) throw invalidInput([{ field: 'day', message: 'Choose today or an earlier day' }]);
  return day === today ? now : instantAt(DateTime.fromISO(day, { zone }).set({ hour: CENSUS_HOUR }).toMillis());
}

/** A patient's systemic antimicrobial orders that had started and not ended at an instant. */
export function prescriptionsAt(orders: readonly ChartOrder[], at: Instant, timeZone: string, { matcher }: Knowledge) {
  return orders
    .filter((order) => (order.start?.at ?? at) <= at && (endOf(order, timeZone) ?? '9') > at)
    .flatMap(({ orderKey, drugText, route }) =>
      matcher
        .match(drugText, route)
        .therapy.filter(({ drugClass }) => drugClass === 'antimicrobial')
        .map(({ name }) => ({ orderKey, drug: name, route })),
    );
}

export function beginAudit(census: Census, assessors: Person[]): PrevalenceAuditEvent[] {
  const { length } = census.items;
  if (length === 0) {
    throw new Refusal(
      'EMPTY_CENSUS',
      `No inpatient had an antimicrobial order on ${formatDay(census.day)}. Check the day and the site, or upload its orders.`,
    );
  }
  if (length > MOST_PRESCRIPTIONS) {
    throw new Refusal(
      'CENSUS_TOO_LARGE',
      `A census holds at most ${formatNumber(MOST_PRESCRIPTIONS)} prescriptions. Audit one site at a time.`,
    );
  }
  const items = census.items.toSorted(
    (a, b) => (a.ward ?? '').localeCompare(b.ward ?? '') || a.patientId.localeCompare(b.patientId),
  );
  return [
    { type: 'CensusTaken', data: { ...census, items } },
    { type: 'CensusShared', data: { assessors } },
  ];
}

/** Shares are about equal. A patient has one assessor, and neighbours on a ward mostly have the same. */
export function assessorsOf(
  items: readonly CensusItem[],
  assessors: readonly Person[],
): Map<string, Person | undefined> {
  let before = 0;
  return new Map(
    [...groupBy(items, ({ patientId }) => patientId)].map(([patientId, own]) => {
      const assessor = assessors[Math.floor((before * assessors.length) / items.length)];
      before += own.length;
      return [patientId, assessor];
    }),
  );
}
