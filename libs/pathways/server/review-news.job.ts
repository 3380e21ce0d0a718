import { z } from 'zod';
import { DAY_MS, day, daysBefore, formatDay, reaction, type Day, type Envelope } from '#kernel';
import { ignoreMissing } from '#media/server';
import { Notifier } from '#notifications/server';
import type { Publication } from '#pathways/contract';
import { draftStream, liveVersionOf, publicationStream } from '#pathways/domain';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Streams } from '#platform/streams';
import { consultationRecords } from '#projections/pathways';

const RECENT_USE_DAYS = 90;
/** Days before the review date: a warning, the day itself, and once more a month after. */
const REMIND_DAYS_BEFORE = [30, 0, -30];

const job = {
  name: 'review-news',
  data: z.object({ id: z.uuid(), version: z.int(), reviewDue: day.optional() }),
};

const news = ({ streamId: id, version }: Envelope) => [{ data: { id, version } }];

const reminders = ({
  streamId: id,
  version,
  recordedAt,
  data: { reviewDue },
}: Envelope & { data: { reviewDue: Day } }) =>
  REMIND_DAYS_BEFORE.map((days) => daysBefore(reviewDue, days))
    .filter((dueAt) => dueAt > recordedAt)
    .map((dueAt) => ({ data: { id, version, reviewDue }, recipient: dueAt, dueAt }));

export const reviewNews = reaction({
  name: 'review-news',
  job,
  of: publicationStream,
  on: {
    ContentSubmitted: news,
    ContentCommentedOn: news,
    ContentApproved: news,
    ContentSentBack: news,
    ContentRolledBack: news,
    ContentRetired: news,
    ContentPublished: (event) => [...news(event), ...reminders(event)],
    ContentReconfirmed: reminders,
  },
});

@JobHandler(job)
export class ReviewNewsHandler implements HandlesJob<typeof job> {
  constructor(
    private readonly streams: Streams,
    private readonly notifier: Notifier,
  ) {}

  async run({ id, version, reviewDue }: z.output<typeof job.data>, context: JobContext): Promise<void> {
    const { state } = await this.streams.read(publicationStream, id, context);
    const link = `/PathwaysForReview?id=${id}`;
    const name = `The ${state.subject} "${state.submission?.title ?? state.title}"`;
    const team = { userIds: await this.teamOf(id, state, context) };

    if (reviewDue) {
      if (liveVersionOf(state)?.reviewDue !== reviewDue) return;
      const days = Math.round((Date.parse(reviewDue) - Date.parse(context.now)) / DAY_MS);
      const when =
        days > 0 ? 'is due for review on' : days > -30 ? 'is now due for review:' : 'is overdue for review since';
      const title = `${name} ${when} ${formatDay(reviewDue)}`;
      return this.notifier.notify(
        { ...team, anyOf: ['pathwayPublisher'] },
        { topic: 'contentReview', title, link },
        context,
      );
    }

    const event = (await this.streams.history(publicationStream, id, context))[version - 1];
    if (!event) return;
    const except = [event.actor.id];
    const title = `${name}: ${event.actor.name} ${publicationStream.describe(event)}`;
    const audience = event.type === 'ContentSubmitted' ? { anyOf: ['pathwayPublisher' as const] } : team;
    await this.notifier.notify({ ...audience, except }, { topic: 'contentReview', title, link }, context);

    if (event.type !== 'ContentRetired' && event.type !== 'ContentRolledBack') return;
    const users = await context.reads
      .from(consultationRecords)
      .select('userId')
      .distinct()
      .where('pathwayId', '=', id)
      .where('startedAt', '>', daysBefore(event.recordedAt, RECENT_USE_DAYS))
      .execute();
    const fate = event.type === 'ContentRetired' ? 'retired' : 'rolled back to an earlier version';
    await this.notifier.notify(
      { userIds: users.map(({ userId }) => userId), except },
      { topic: 'pathwayWithdrawn', title: `${name}, which you used recently, was ${fate}`, link: '/UpdateLog' },
      context,
    );
  }

  /** The owner, and whoever submitted or wrote the latest. */
  private async teamOf(id: string, { submission, versions, entries }: Publication, context: JobContext) {
    const draft = await this.streams.read(draftStream, id, context).catch(ignoreMissing);
    const submitter = entries.findLast(({ kind }) => kind === 'submitted')?.by;
    const people = [draft?.state.owner, submitter, ...((submission ?? versions.at(-1))?.authors ?? [])];
    return people.flatMap((person) => person?.id ?? []);
  }
}
