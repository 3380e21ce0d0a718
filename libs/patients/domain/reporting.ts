import type { ChartEvent, Details, Report, Source } from '#patients/contract';
import type { Chart } from './chart-state.js';
import { claimsAt, newChart, register, slotOf, slotsOf } from './chart.js';
import { isLater, isNews, type Claim } from './claims.js';
import { newDetails } from './identity.js';
import { newestFirst } from './reconcile/said.js';

/** All that a file, a message or a form says of one patient. */
export interface Statement {
  readonly number: string;
  readonly details?: Details;
  readonly reports: readonly Report[];
}

/** What this source has said of the same thing. A taking back is also of what it said under a merged number. */
function claimsOn(chart: Chart, report: Report, source: Source): Claim[] {
  const records = report.value === null && report.type !== 'MergeReported' ? [chart, ...chart.others] : [chart];
  return records.flatMap((own) => claimsAt(own, report.type, slotOf(report, source))).sort(newestFirst);
}

/** The one decision that every source goes through. Saying the same again records nothing. */
export function takeIn(existing: Chart | undefined, statement: Statement, source: Source): ChartEvent[] {
  const chart = existing ?? newChart(statement.number);
  const events = register(existing, statement.number);

  const details = newDetails(chart.identity, statement.details ?? {}, source);
  if (Object.keys(details).length > 0) events.push({ type: 'DemographicsReported', data: { source, details } });

  const isRestated = (report: Report) => claimsOn(chart, report, source).every((held) => isLater(source, held.source));
  const lastWords = new Map(statement.reports.map((report) => [report.type + slotOf(report, source), report]));
  for (const report of lastWords.values()) {
    const { type, key, value } = report;
    if (isNews(claimsOn(chart, report, source), { value, source }) || (report.afresh && isRestated(report)))
      events.push({ type, data: { source, key, value } } as ChartEvent);
  }
  return events;
}

/** The other uploads that already say what this statement says, so that it records nothing of its own there. */
export function uploadsRepeatedBy(chart: Chart, { details = {}, reports }: Statement, source: Source): string[] {
  const repeated = (claims: Claim[] | undefined, value: unknown) =>
    value === null || isNews(claims, { value, source }) ? [] : (claims?.[0]?.source.importId ?? []);
  return [
    ...Object.entries(details).flatMap(([field, value]) =>
      repeated(chart.identity.claims[field as keyof Details], value),
    ),
    ...reports.flatMap((report) => repeated(claimsOn(chart, report, source), report.value)),
  ].filter((importId) => importId !== source.importId);
}

export function withdrawReports(chart: Chart, importId: string): ChartEvent[] {
  const all = [
    ...Object.values(chart.identity.claims),
    ...[...chart.claims.keys()].flatMap((topic) => [...slotsOf(chart, topic).values()]),
  ];
  const isHeard = all.some((claims) => claims.some(({ source }) => source.importId === importId));
  return isHeard ? [{ type: 'ReportsWithdrawn', data: { importId } }] : [];
}
