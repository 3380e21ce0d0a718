import { z } from 'zod';
import { REPORT_BUILDERS, command, id, instant, keysOf, person, query, recorded, type EventOf } from '#kernel';
import { customView } from './report.calls.js';
import { filters, period } from './scope.js';

export const CADENCES = { weekly: 'Each Monday, for the week before', monthly: 'On the 1st, for the month before' };
export const cadence = z.enum(keysOf(CADENCES));
export type Cadence = z.infer<typeof cadence>;

export const PRESETS = {
  lastWeek: 'Last week',
  last30Days: 'Last 30 days',
  lastMonth: 'Last month',
  lastQuarter: 'Last quarter',
  last12Months: 'Last 12 whole months',
  thisYear: 'This year',
  lastYear: 'Last year',
  allTime: 'All time',
};
export const preset = z.enum(keysOf(PRESETS));
export type Preset = z.infer<typeof preset>;

/** Its `period` is fixed dates, or a preset that moves with the calendar. With none, it is the last `days` up to today. */
export const reportDesign = z.object({
  view: customView,
  filters,
  days: z.int().min(1, 'Use 1 day or more').max(3660, 'Use at most 3,660 days').default(30),
  period: z.union([preset, period]).optional(),
});
export type ReportDesign = z.infer<typeof reportDesign>;

const mailing = z.object({ userId: z.uuid(), cadence, dueAt: instant });
export type Mailing = z.infer<typeof mailing>;

/** Pins and e-mails are each user's own. */
export const savedReportEvents = {
  ReportSaved: reportDesign,
  ReportRedesigned: reportDesign,
  ReportSharingSet: z.object({ isShared: z.boolean() }),
  ReportPinned: z.object({}),
  ReportUnpinned: z.object({}),
  ReportMailingScheduled: mailing,
  ReportMailingStopped: z.object({ userId: z.uuid() }),
  ReportDeleted: z.object({}),
  ReportRestored: z.object({}),
};
export type SavedReportEvent = EventOf<typeof savedReportEvents>;

export interface SavedReport extends ReportDesign {
  readonly owner: z.infer<typeof person>;
  readonly isShared: boolean;
  readonly isDeleted: boolean;
  readonly pinnedBy: readonly string[];
  readonly mailings: readonly Mailing[];
}

const savedRow = reportDesign.extend({
  id: z.uuid(),
  version: z.int(),
  owner: person,
  isShared: z.boolean(),
  isPinned: z.boolean(),
  mailing: mailing.nullable(),
});
export type SavedRow = z.infer<typeof savedRow>;

const change = <Input extends z.ZodObject>(path: string, summary: string, input: Input) =>
  command({ path: `/api/custom-reports${path}`, summary, access: REPORT_BUILDERS, input, output: recorded });

export const saveReport = change('', 'Save a custom report', reportDesign);
export const redesignReport = change('/:id/design', 'Change a report of your own', reportDesign.extend({ id }));
export const shareReport = change(
  '/:id/sharing',
  'Share a report of your own with the health service, or stop',
  z.object({ id, isShared: z.boolean() }),
);
export const pinReport = change(
  '/:id/pin',
  'Pin a report to your dashboard, or take it off',
  z.object({ id, isPinned: z.boolean() }),
);
export const scheduleReport = change(
  '/:id/mailing',
  "Have a report's totals e-mailed to you, or with null stop",
  z.object({ id, cadence: cadence.nullable() }),
);
export const deleteReport = change('/:id/deletion', 'Delete a report of your own', z.object({ id }));
export const restoreReport = change('/:id/restoration', 'Bring back a report that you deleted', z.object({ id }));

export const listSavedReports = query({
  path: '/api/custom-reports',
  summary: 'Your saved reports, and those that are shared',
  access: REPORT_BUILDERS,
  input: z.object({}),
  output: z.object({ reports: z.array(savedRow) }),
});
