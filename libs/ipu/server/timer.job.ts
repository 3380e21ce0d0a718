import { z } from 'zod';
import { settingsOf } from '#health-services/server';
import { escalateIfNeglected, expire, ipuStream, statusOf } from '#ipu/domain';
import {
  HOUR_MS,
  dayOf,
  day,
  daysBefore,
  daysBetween,
  formatDay,
  instantAt,
  keysOf,
  reaction,
  type Day,
  type Envelope,
} from '#kernel';
import { Notifier } from '#notifications/server';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Streams } from '#platform/streams';
import { linksTo } from './tell.job.js';

const ESCALATE_AFTER_HOURS = { escalateIfUrgent: 2, escalate: 48 };
const REMIND_DAYS_BEFORE = [7, 2];

/**
 * A reaction knows no time zone, so expiry is tried at the midnight of zones across the world, and the job finds
 * which is the health service's. Lists go by the date and never wait for this.
 */
const MIDNIGHTS_AT_UTC_HOURS = [12, 14, 16, 20, 25, 30, 33, 36];

const timer = {
  name: 'ipu-timer',
  data: z.object({
    id: z.uuid(),
    task: z.enum(['escalateIfUrgent', 'escalate', 'remind', 'expire']),
    lastDay: day.optional(),
    version: z.int(),
  }),
};
type Task = z.output<typeof timer.data>;

const whileWaiting = ({ streamId: id, version, recordedAt }: Envelope) =>
  keysOf(ESCALATE_AFTER_HOURS).map((task) => ({
    data: { id, version, task },
    recipient: task,
    dueAt: instantAt(Date.parse(recordedAt) + ESCALATE_AFTER_HOURS[task] * HOUR_MS),
  }));

function towardsTheEnd({
  streamId: id,
  version,
  recordedAt,
  data,
}: Envelope & { data: { approvalEndDate: Day | null } }) {
  const lastDay = data.approvalEndDate;
  if (!lastDay) return [];
  const jobRequest = (task: Task['task'], dueAt: string) => ({
    data: { id, version, task, lastDay },
    recipient: dueAt,
    dueAt,
  });
  const reminders = REMIND_DAYS_BEFORE.map((days) => daysBefore(lastDay, days)).filter((dueAt) => dueAt > recordedAt);
  return [
    ...reminders.map((dueAt) => jobRequest('remind', dueAt)),
    ...MIDNIGHTS_AT_UTC_HOURS.map((hours) => jobRequest('expire', instantAt(Date.parse(lastDay) + hours * HOUR_MS))),
  ];
}

export const ipuTimers = reaction({
  name: 'ipu-timers',
  job: timer,
  of: ipuStream,
  on: {
    IpuRequested: whileWaiting,
    IpuRequestAmended: whileWaiting,
    IpuInformationGiven: whileWaiting,
    IpuApproved: towardsTheEnd,
    IpuDurationSet: towardsTheEnd,
    IpuExtended: towardsTheEnd,
  },
});

@JobHandler(timer)
export class TimerHandler implements HandlesJob<typeof timer> {
  constructor(
    private readonly streams: Streams,
    private readonly notifier: Notifier,
  ) {}

  async run({ id, task, lastDay, version }: Task, context: JobContext): Promise<void> {
    const today = dayOf(context.now, (await settingsOf(context.reads)).timeZone);
    if (task === 'expire')
      return void (await this.streams.execute(ipuStream, id, context, (ipu) => expire(ipu, today)));
    const since = (await this.streams.history(ipuStream, id, context)).slice(version);
    if (task !== 'remind') {
      // A request that was answered, or approved and then changed, has a later timer of its own.
      if (since.some(({ type }) => type === 'IpuApproved' || type === 'IpuInformationGiven')) return;
      return void (await this.streams.execute(ipuStream, id, context, (ipu) =>
        task === 'escalate' || ipu.urgent ? escalateIfNeglected(ipu, today) : [],
      ));
    }

    // Each of these set reminders of its own, perhaps for the same last day.
    if (since.some(({ type }) => type === 'IpuApproved' || type === 'IpuDurationSet' || type === 'IpuExtended')) return;
    const { state: ipu } = await this.streams.read(ipuStream, id, context);
    if (statusOf(ipu, today) !== 'approved' || !lastDay || ipu.approvalEndDate !== lastDay) return;
    const title = `Your IPU expires after ${formatDay(lastDay)}: ${daysBetween(today, lastDay) + 1} days are left, counting today`;
    await this.notifier.notify({ userIds: [ipu.requestedBy.id] }, { topic: 'myIpus', title, ...linksTo(id) }, context);
  }
}
