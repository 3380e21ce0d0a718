import { DateTime } from 'luxon';
import type { Section, SurveillanceLayout } from '#reports/contract';
import { roundedForSheet } from './wording.js';

/** The surveillance report's table, in the columns and under the headings that a health service chose. */
export function surveillanceSheet({ groups }: Section, { columns, monthFormat }: SurveillanceLayout) {
  const rows = groups.map(({ keys: [month = '', ward, drug, route], figures: [ddd, rate] }) => {
    const cells = {
      month: DateTime.fromISO(month, { locale: 'en-US' }).toFormat(monthFormat),
      ward,
      drug,
      route,
      ddd: roundedForSheet(ddd?.value),
      bedDays: roundedForSheet(rate?.denominator),
      dddRate: roundedForSheet(rate?.value),
    };
    return columns.map(({ field, text }) => (field === 'text' ? text : cells[field]) ?? null);
  });
  return [columns.map(({ heading }) => heading), ...rows];
}
