import { DateTime } from 'luxon';
import { Refusal, addToDay, dayOf, instantAt, notFound, stream, type Actor, type Day, type Instant } from '#kernel';
import {
  savedReportEvents,
  type Cadence,
  type Period,
  type Preset,
  type ReportDesign,
  type SavedReport,
  type SavedReportEvent,
} from '#reports/contract';
import { START_OF, quarterOf } from './engine/index.js';

const SENTENCES = {
  ReportPinned: 'pinned the report',
  ReportUnpinned: 'unpinned the report',
  ReportDeleted: 'deleted the report',
  ReportRestored: 'brought the report back',
  ReportMailingScheduled: "scheduled an e-mail of the report's totals",
  ReportMailingStopped: "stopped the e-mails of the report's totals",
};

export const savedReportStream = stream({
  kind: 'saved-report',
  noun: 'saved report',
  events: savedReportEvents,
  beginsWith: 'ReportSaved',
  begin: ({ data, actor }): SavedReport => ({
    ...data,
    owner: actor,
    isShared: false,
    isDeleted: false,
    pinnedBy: [],
    mailings: [],
  }),
  evolve(report, { type, data, actor }): SavedReport {
    const pinnedBy = report.pinnedBy.filter((id) => id !== actor.id);
    switch (type) {
      case 'ReportRedesigned':
        return { ...report, period: undefined, ...data };
      case 'ReportSharingSet':
        return { ...report, ...data };
      case 'ReportPinned':
        return { ...report, pinnedBy: [...pinnedBy, actor.id] };
      case 'ReportUnpinned':
        return { ...report, pinnedBy };
      case 'ReportMailingScheduled':
      case 'ReportMailingStopped': {
        const others = report.mailings.filter(({ userId }) => userId !== data.userId);
        return { ...report, mailings: type === 'ReportMailingScheduled' ? [...others, data] : others };
      }
      case 'ReportDeleted':
      case 'ReportRestored':
        return { ...report, isDeleted: type === 'ReportDeleted' };
    }
  },
  describe({ type, data }) {
    if (type === 'ReportSharingSet') return data.isShared ? 'shared the report' : 'stopped sharing the report';
    if (type === 'ReportSaved') return `saved the report "${data.view.title}"`;
    return type === 'ReportRedesigned' ? `changed the report "${data.view.title}"` : SENTENCES[type];
  },
});

export const isOpenTo = ({ isDeleted, isShared, owner }: SavedReport, userId: string) =>
  !isDeleted && (isShared || owner.id === userId);

/** Records `event` if the actor may see the report. */
export function asReader(report: SavedReport, actor: Actor, event: SavedReportEvent): SavedReportEvent[] {
  if (!isOpenTo(report, actor.id)) throw notFound(savedReportStream.noun);
  return [event];
}

/** Records `event` if the report is the actor's own. */
export function asOwner(report: SavedReport, actor: Actor, event: SavedReportEvent): SavedReportEvent[] {
  const events = asReader(report, actor, event);
  if (report.owner.id === actor.id) return events;
  throw new Refusal(
    'NOT_YOUR_REPORT',
    `Only ${report.owner.name} can change this report. Save a copy of your own.`,
    403,
  );
}

/** Records `event` if the actor deleted the report. */
export const asDeleter: typeof asOwner = (report, actor, event) => {
  const events = asOwner({ ...report, isDeleted: false, isShared: report.isShared && !report.isDeleted }, actor, event);
  return report.isDeleted ? events : [];
};

const MAILED_AT_HOUR = 7;

export function nextMailingAt(cadence: Cadence, now: Instant, zone: string): Instant {
  const local = DateTime.fromISO(now, { zone });
  const unit = cadence === 'weekly' ? 'week' : 'month';
  const sentIn = (step: number) =>
    local
      .startOf(unit)
      .plus({ [unit]: step })
      .set({ hour: MAILED_AT_HOUR });
  return instantAt((sentIn(0) > local ? sentIn(0) : sentIn(1)).toMillis());
}

/** The last whole week or month before an e-mail was due. */
export function periodMailed(cadence: Cadence, dueAt: Instant, timeZone: string): Period {
  const startOf = cadence === 'weekly' ? START_OF.week : START_OF.month;
  const to = addToDay(startOf(dayOf(dueAt, timeZone)), { days: -1 });
  return { from: startOf(to), to };
}

export const lastDays = (days: number, today: Day): Period => ({
  from: addToDay(today, { days: 1 - days }),
  to: today,
});

export function presetsOn(today: Day): Record<Preset, Period> {
  const [week, month, year] = [START_OF.week(today), START_OF.month(today), START_OF.year(today)];
  const until = (start: Day, length: object) => ({ from: addToDay(start, length), to: addToDay(start, { days: -1 }) });
  return {
    lastWeek: until(week, { weeks: -1 }),
    last30Days: lastDays(30, today),
    lastMonth: until(month, { months: -1 }),
    lastQuarter: until(quarterOf(today).from, { months: -3 }),
    last12Months: until(month, { months: -12 }),
    thisYear: { from: year, to: today },
    lastYear: until(year, { years: -1 }),
    allTime: { from: '1990-01-01', to: today },
  };
}

/** What a saved report shows today. */
export const periodOf = ({ period, days }: Pick<ReportDesign, 'period' | 'days'>, today: Day): Period =>
  typeof period === 'string' ? presetsOn(today)[period] : (period ?? lastDays(days, today));

/** A week into the next quarter, so that its last days' data are in. */
export function nextFeedbackAt(now: Instant, zone: string): Instant {
  const local = DateTime.fromISO(now, { zone });
  const sentIn = (quarters: number) =>
    local.startOf('quarter').plus({ quarters, days: 7 }).set({ hour: MAILED_AT_HOUR });
  return instantAt((sentIn(0) > local ? sentIn(0) : sentIn(1)).toMillis());
}
