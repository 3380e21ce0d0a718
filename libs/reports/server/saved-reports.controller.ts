import { Controller } from '@nestjs/common';
import { settingsOf } from '#health-services/server';
import { Refusal, flatRecord } from '#kernel';
import { Buses, Call, Incoming, type CallContext, type CallTo } from '#platform/http';
import { Messenger } from '#platform/messaging';
import { savedReportRecords } from '#projections/reports';
import { deleteReport, listSavedReports, pinReport, redesignReport, saveReport } from '#reports/contract';
import { restoreReport, scheduleReport, shareReport, type SavedReportEvent } from '#reports/contract';
import { asDeleter, asOwner, asReader, isOpenTo, nextMailingAt } from '#reports/domain';
import { ChangeSavedReport, SaveReport } from './saved-report.commands.js';

@Controller()
export class SavedReportsController {
  constructor(
    private readonly bus: Buses,
    private readonly messenger: Messenger,
  ) {}

  @Call(listSavedReports)
  async list(@Incoming() { context: { reads, actor } }: CallTo<typeof listSavedReports>) {
    const all = (await reads.from(savedReportRecords).select(['id', 'version', 'state']).execute()).map(flatRecord);
    const reports = all
      .filter((report) => isOpenTo(report, actor.id))
      .sort((a, b) => a.view.title.localeCompare(b.view.title))
      .map((report) => ({
        ...{ ...report, isPinned: report.pinnedBy.includes(actor.id) },
        mailing: report.mailings.find(({ userId }) => userId === actor.id) ?? null,
      }));
    return { reports };
  }

  @Call(saveReport)
  save(@Incoming() call: CallTo<typeof saveReport>) {
    return this.bus.commands.execute(new SaveReport(call));
  }

  @Call(redesignReport)
  redesign(@Incoming() { input: { id, ...data }, context }: CallTo<typeof redesignReport>) {
    return this.change(id, context, asOwner, { type: 'ReportRedesigned', data });
  }

  @Call(shareReport)
  share(@Incoming() { input: { id, ...data }, context }: CallTo<typeof shareReport>) {
    return this.change(id, context, asOwner, { type: 'ReportSharingSet', data });
  }

  @Call(deleteReport)
  delete(@Incoming() { input, context }: CallTo<typeof deleteReport>) {
    return this.change(input.id, context, asOwner, { type: 'ReportDeleted', data: {} });
  }

  @Call(restoreReport)
  restore(@Incoming() { input, context }: CallTo<typeof restoreReport>) {
    return this.change(input.id, context, asDeleter, { type: 'ReportRestored', data: {} });
  }

  @Call(pinReport)
  pin(@Incoming() { input, context }: CallTo<typeof pinReport>) {
    return this.change(input.id, context, asReader, {
      type: input.isPinned ? 'ReportPinned' : 'ReportUnpinned',
      data: {},
    });
  }

  @Call(scheduleReport)
  async schedule(@Incoming() { input: { id, cadence }, context }: CallTo<typeof scheduleReport>) {
    const userId = context.actor.id;
    if (!cadence) return this.change(id, context, asReader, { type: 'ReportMailingStopped', data: { userId } });
    if (!this.messenger.canSend('email')) {
      throw new Refusal(
        'NO_MAIL_SERVER',
        'This installation cannot send e-mail. Ask your administrator to set SMTP_URL.',
      );
    }
    const dueAt = nextMailingAt(cadence, context.now, (await settingsOf(context.reads)).timeZone);
    return this.change(id, context, asReader, { type: 'ReportMailingScheduled', data: { userId, cadence, dueAt } });
  }

  private change(id: string, context: CallContext, decide: typeof asOwner, event: SavedReportEvent) {
    return this.bus.commands.execute(new ChangeSavedReport(id, context, decide, event));
  }
}
