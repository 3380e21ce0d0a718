import { CommandHandler } from '@nestjs/cqrs';
import { settingsOf } from '#health-services/server';
import { Refusal, dayOf } from '#kernel';
import { commandFor, type CallContext } from '#platform/http';
import { Messenger } from '#platform/messaging';
import { Streams } from '#platform/streams';
import { deleteReport, pinReport, redesignReport, restoreReport, saveReport } from '#reports/contract';
import { scheduleReport, shareReport, type ReportDesign, type SavedReportEvent } from '#reports/contract';
import { asDeleter, asOwner, asReader, nextMailingAt, periodOf, savedReportStream } from '#reports/domain';
import { Reporter } from './reporter.js';

/** A design that cannot be run is refused now, and not on someone's dashboard. */
const tryOut = (reporter: Reporter, design: ReportDesign, context: CallContext) =>
  reporter.custom(design.view, { ...design.filters, ...periodOf(design, dayOf(context.now, 'UTC')) }, context);

const change = (streams: Streams, id: string, context: CallContext, decide: typeof asOwner, event: SavedReportEvent) =>
  streams.execute(savedReportStream, id, context, (report) => decide(report, context.actor, event));

export class SaveReport extends commandFor(saveReport) {}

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

export class RedesignReport extends commandFor(redesignReport) {}

@CommandHandler(RedesignReport)
export class RedesignReportHandler {
  constructor(
    private readonly streams: Streams,
    private readonly reporter: Reporter,
  ) {}

  async execute({ input: { id, ...data }, context }: RedesignReport) {
    await tryOut(this.reporter, data, context);
    return change(this.streams, id, context, asOwner, { type: 'ReportRedesigned', data });
  }
}

export class ShareReport extends commandFor(shareReport) {}

@CommandHandler(ShareReport)
export class ShareReportHandler {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, ...data }, context }: ShareReport) {
    return change(this.streams, id, context, asOwner, { type: 'ReportSharingSet', data });
  }
}

export class DeleteReport extends commandFor(deleteReport) {}

@CommandHandler(DeleteReport)
export class DeleteReportHandler {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id }, context }: DeleteReport) {
    return change(this.streams, id, context, asOwner, { type: 'ReportDeleted', data: {} });
  }
}

export class RestoreReport extends commandFor(restoreReport) {}

@CommandHandler(RestoreReport)
export class RestoreReportHandler {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id }, context }: RestoreReport) {
    return change(this.streams, id, context, asDeleter, { type: 'ReportRestored', data: {} });
  }
}

export class PinReport extends commandFor(pinReport) {}

@CommandHandler(PinReport)
export class PinReportHandler {
  constructor(private readonly streams: Streams) {}

  execute({ input: { id, isPinned }, context }: PinReport) {
    return change(this.streams, id, context, asReader, {
      type: isPinned ? 'ReportPinned' : 'ReportUnpinned',
      data: {},
    });
  }
}

export class ScheduleReport extends commandFor(scheduleReport) {}

@CommandHandler(ScheduleReport)
export class ScheduleReportHandler {
  constructor(
    private readonly streams: Streams,
    private readonly messenger: Messenger,
  ) {}

  async execute({ input: { id, cadence }, context }: ScheduleReport) {
    const userId = context.actor.id;
    if (!cadence)
      return change(this.streams, id, context, asReader, { type: 'ReportMailingStopped', data: { userId } });
    if (!this.messenger.canSend('email')) {
      throw new Refusal(
        'NO_MAIL_SERVER',
        'This installation cannot send e-mail. Ask your administrator to set SMTP_URL.',
      );
    }
    const dueAt = nextMailingAt(cadence, context.now, (await settingsOf(context.reads)).timeZone);
    return change(this.streams, id, context, asReader, {
      type: 'ReportMailingScheduled',
      data: { userId, cadence, dueAt },
    });
  }
}
