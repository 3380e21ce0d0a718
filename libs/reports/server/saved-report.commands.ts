import { Command, CommandHandler } from '@nestjs/cqrs';
import { dayOf, type Recorded } from '#kernel';
import { CommandFor, type CallContext } from '#platform/http';
import { Streams } from '#platform/streams';
import type { ReportDesign, SavedReportEvent, saveReport } from '#reports/contract';
import { lastDays, savedReportStream, type asOwner } from '#reports/domain';
import { Reporter } from './reporter.js';

/** A design that cannot be run is refused now, and not on someone's dashboard. */
const tryOut = (reporter: Reporter, { view, filters, days }: ReportDesign, context: CallContext) =>
  reporter.custom(view, { ...filters, ...lastDays(days, dayOf(context.now, 'UTC')) }, context);

export class SaveReport extends CommandFor<typeof saveReport> {}

@CommandHandler(SaveReport)
export class SaveReportHandler {
  constructor(
    private readonly streams: Streams,
    private readonly reporter: Reporter,
  ) {}

  async execute({ input, context }: SaveReport) {
    await tryOut(this.reporter, input, context);
    return this.streams.create(savedReportStream, {}, context, () => [{ type: 'ReportSaved' as const, data: input }]);
  }
}

export class ChangeSavedReport extends Command<Recorded> {
  constructor(
    readonly id: string,
    readonly context: CallContext,
    readonly decide: typeof asOwner,
    readonly event: SavedReportEvent,
  ) {
    super();
  }
}

@CommandHandler(ChangeSavedReport)
export class ChangeSavedReportHandler {
  constructor(
    private readonly streams: Streams,
    private readonly reporter: Reporter,
  ) {}

  async execute({ id, context, decide, event }: ChangeSavedReport) {
    if (event.type === 'ReportRedesigned') await tryOut(this.reporter, event.data, context);
    return this.streams.execute(savedReportStream, id, context, (report) => decide(report, context.actor, event));
  }
}
