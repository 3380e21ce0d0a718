import { DEMO, LONGEST_STAY_DAYS, clinicalCourse, type Stay, type TimedReport } from '#demo/domain';
import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { DAY_MS, HOUR_MS, groupBy, type Context } from '#kernel';
import type { Report, Source } from '#patients/contract';
import { applyWardListEntry, dischargeFromAll, takeIn, type Chart, type WardListEntry } from '#patients/domain';
import type { Scene, Story } from './story.js';

const SENT_EVERY_MS = 4 * HOUR_MS;

const feed = ({ now }: Context): Source => ({ kind: 'hl7', time: now, importId: null });

const momentAt = (now: string) => ({ now, timeZone: DEMO.timeZone, knowledge: STARTER_KNOWLEDGE });

export const reporting = (name: string, atMs: number, entry: WardListEntry): Scene => ({
  name,
  atMs,
  play: ({ charts, context }) =>
    charts.change(entry.number, context, (chart) =>
      applyWardListEntry(chart, entry, feed(context), momentAt(context.now)),
    ),
});

export const discharging = (name: string, atMs: number, number: string): Scene => ({
  name,
  atMs,
  play: ({ charts, context }) =>
    charts.change(number, context, (chart) =>
      chart
        ? takeIn(chart, { number, reports: dischargeFromAll(chart, momentAt(context.now), false) }, feed(context))
        : [],
    ),
});

/** Now and then a laboratory's file repeats a creatinine that the feed sent, with another value. */
function secondSource(stay: Stay, course: readonly TimedReport[]): Scene[] {
  const [{ number }, { leavesMs }] = [stay.entry, stay];
  const sent = course.find(({ report }) => report.type === 'ResultReported');
  if (sent?.report.type !== 'ResultReported' || !sent.report.value || !stay.dice(42).chance(stay.isOrdinary ? 1 : 8))
    return [];
  const atMs = sent.atMs + 2 * SENT_EVERY_MS;
  const reports = [
    { ...sent.report, value: { ...sent.report.value, amount: `${Number(sent.report.value.amount) + 100}` } },
  ];
  const play: Scene['play'] = ({ charts, context }) =>
    charts.change(number, context, (chart) => takeIn(chart, { number, reports }, { ...feed(context), kind: 'upload' }));
  return atMs < leavesMs ? [{ name: 'second-source', atMs, play }] : [];
}

export const chartStory: Story = (stay, _, firstStartMs) => {
  const { admittedMs, leavesMs, entry, review, illness } = stay;
  const sending = (name: string, atMs: number, reportsFor: (chart: Chart, now: string) => Report[]): Scene => ({
    name,
    atMs,
    play: ({ charts, context }) =>
      charts.change(entry.number, context, (chart) =>
        chart ? takeIn(chart, { number: entry.number, reports: reportsFor(chart, context.now) }, feed(context)) : [],
      ),
  });

  // The far past arrives in one piece, which keeps the first start quick. Its last week arrives daily, for replay to show.
  const dailyFromMs = firstStartMs - 7 * DAY_MS;
  const dueAt = (atMs: number) =>
    atMs < firstStartMs
      ? Math.min(firstStartMs - 1, Math.ceil(Math.max(atMs, dailyFromMs) / DAY_MS) * DAY_MS)
      : admittedMs + Math.ceil((atMs - admittedMs) / SENT_EVERY_MS) * SENT_EVERY_MS;
  const course = clinicalCourse(stay, admittedMs > firstStartMs - LONGEST_STAY_DAYS * DAY_MS);
  const batches = groupBy(course, ({ atMs }) => Math.min(leavesMs, dueAt(atMs)));
  const sentAt = (atMs: number) => (batches.get(atMs) ?? []).map(({ report }) => report);
  const died = stay.dice(41).chance(3);

  return [
    reporting('admission', admittedMs, entry),
    ...(illness ? [reporting('review', review.atMs, review.entry)] : []),
    ...[...batches.keys()]
      .filter((atMs) => atMs < leavesMs)
      .map((atMs) => sending(`feed-${atMs}`, atMs, () => sentAt(atMs))),
    ...(admittedMs > dailyFromMs ? secondSource(stay, course) : []),
    sending('discharge', leavesMs, (chart, now) => [
      ...sentAt(leavesMs),
      ...dischargeFromAll(chart, momentAt(now), died),
    ]),
  ];
};
