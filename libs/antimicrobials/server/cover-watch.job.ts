import { z } from 'zod';
import type { Measured } from '#antimicrobials/contract';
import { WATCH, compareCover, coverWatchStream } from '#antimicrobials/domain';
import { withoutRequestKey, daysBefore, groupBy, reaction, type Envelope } from '#kernel';
import { ignoreMissing } from '#media/server';
import { Notifier } from '#notifications/server';
import { draftStream, drugsOf, publicationStream, widgetsIn } from '#pathways/domain';
import { pathwayVersionOf, publishedPathwaysOf } from '#pathways/server';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Streams, changeOwn } from '#platform/streams';
import { LocalIsolates } from './local-isolates.js';

const job = { name: 'watch-cover', data: z.object({}) };
const after =
  (days: number) =>
  ({ recordedAt }: Envelope) => [{ data: {}, dueAt: daysBefore(recordedAt, -days) }];

/** A publication starts the watch, and each measurement asks for the next. */
export const coverWatches = [
  reaction({
    name: 'first-cover-watch',
    job,
    of: publicationStream,
    on: { ContentPublished: after(1), ContentReconfirmed: after(1) },
  }),
  reaction({ name: 'next-cover-watch', job, of: coverWatchStream, on: { CoverMeasured: after(WATCH.everyDays) } }),
];

@JobHandler(job)
export class WatchCoverHandler implements HandlesJob<typeof job> {
  constructor(
    private readonly streams: Streams,
    private readonly isolates: LocalIsolates,
    private readonly notifier: Notifier,
  ) {}

  async run(_: unknown, context: JobContext): Promise<void> {
    const watch = await this.streams.read(coverWatchStream, context.healthServiceId, context).catch(ignoreMissing);
    const { baselines: before = [], measuredAt = null } = watch?.state ?? {};
    if (measuredAt && measuredAt > daysBefore(context.now, WATCH.everyDays - 1)) return;

    const pathways = await publishedPathwaysOf(context.reads);
    const measured: Measured[] = [];
    for (const { id: pathwayId, number, title } of pathways) {
      const { pages } = await pathwayVersionOf(context.reads, pathwayId, number);
      const regimens = widgetsIn(pages).flatMap((widget) => (widget.id === 'Treatment' ? [drugsOf(widget)] : []));
      for (const [regimen, drugs] of new Map(regimens.map((each) => [each.join(' + '), each]))) {
        const percent = (await this.isolates.cover(title, drugs, context))?.estimate?.percent;
        if (percent !== undefined) measured.push({ pathwayId, regimen, percent });
      }
    }

    const { baselines, falls } = compareCover(before, measured);
    for (const [id, own] of groupBy(falls, ({ pathwayId }) => pathwayId)) {
      const { owner, details } = (await this.streams.read(draftStream, id, context)).state;
      const title = `Local cover has fallen in the pathway "${details.title}": ${own.map(({ words }) => words).join('; ')}`;
      const notice = { topic: 'contentReview' as const, title, link: `/Dashboard?pathway=${id}` };
      await this.notifier.notify({ userIds: [owner.id] }, notice, context);
    }
    await changeOwn(
      this.streams,
      [coverWatchStream, { type: 'CoverWatchBegun', data: {} }],
      withoutRequestKey(context),
      (state) => (state.measuredAt === measuredAt ? [{ type: 'CoverMeasured' as const, data: { baselines } }] : []),
    );
  }
}
