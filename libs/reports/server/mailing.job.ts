import { z } from 'zod';
import { settingsOf } from '#health-services/server';
import { Accounts } from '#identity/server';
import { REPORT_BUILDERS, Refusal, instant, permits, reaction } from '#kernel';
import { Config } from '#platform/config';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Messenger } from '#platform/messaging';
import { Streams } from '#platform/streams';
import { type Report, type SavedReportEvent } from '#reports/contract';
import {
  formatFigure,
  formatInFull,
  formatScope,
  isOpenTo,
  nextMailingAt,
  periodMailed,
  savedReportStream,
} from '#reports/domain';
import { Reporter } from './reporter.js';

const mailReport = { name: 'mail-report', data: z.object({ id: z.uuid(), userId: z.uuid(), dueAt: instant }) };

export const reportMailings = reaction({
  name: 'report-mailings',
  job: mailReport,
  of: savedReportStream,
  on: {
    ReportMailingScheduled: ({ streamId: id, data: { userId, dueAt } }) => [{ data: { id, userId, dueAt }, dueAt }],
  },
});

const totalsOf = (report: Report) => [
  formatScope(report),
  ...report.headlines.map(
    ({ measure, now, before }) =>
      `${measure.label}: ${formatInFull(now, measure)}. The period before: ${formatFigure(before, measure)}.`,
  ),
];

/** Sends one user the totals of one saved report, and schedules the next e-mail. No group or row leaves by e-mail. */
@JobHandler(mailReport)
export class MailReportHandler implements HandlesJob<typeof mailReport> {
  constructor(
    private readonly streams: Streams,
    private readonly accounts: Accounts,
    private readonly reporter: Reporter,
    private readonly messenger: Messenger,
    private readonly config: Config,
  ) {}

  async run({ id, userId, dueAt }: z.output<typeof mailReport.data>, context: JobContext): Promise<void> {
    const { healthServiceId, reads, now } = context;
    const { state: saved } = await this.streams.read(savedReportStream, id, context);
    const isThisOne = (mailing: { userId: string; dueAt: string }) =>
      mailing.userId === userId && mailing.dueAt === dueAt;
    const { cadence } = saved.mailings.find(isThisOne) ?? {};
    if (!cadence) return;
    const thenRecord = (event: SavedReportEvent) =>
      this.streams.execute(savedReportStream, id, context, ({ mailings }) => (mailings.some(isThisOne) ? [event] : []));

    const account = (await this.accounts.allActive(healthServiceId)).find((each) => each.id === userId);
    if (!account || !permits(REPORT_BUILDERS, account.privileges) || !isOpenTo(saved, userId)) {
      return void (await thenRecord({ type: 'ReportMailingStopped', data: { userId } }));
    }
    const { timeZone } = await settingsOf(reads);
    const scope = { ...saved.filters, ...periodMailed(cadence, dueAt, timeZone) };
    const reader = { ...context, actor: account };
    const lines = await this.reporter.custom({ ...saved.view, groupings: [], chart: 'table' }, scope, reader).then(
      (report) => [...report.caveats, ...totalsOf(report)],
      (error: unknown) => {
        // While reports are being prepared, the job is tried again.
        if (error instanceof Refusal && error.code !== 'UPGRADING')
          return [`This report could not be run. ${error.message}`];
        throw error;
      },
    );
    const link = `See it, or stop these e-mails: ${this.config.publicUrl}/CustomReportGenerator?saved=${id}`;
    await this.messenger.send(
      {
        channel: 'email',
        to: account.email,
        subject: `Report: ${saved.view.title.replace(/\s+/g, ' ')}`,
        text: [...lines, link].join('\n\n'),
      },
      { healthServiceId, key: `${id} ${dueAt}` },
    );
    await thenRecord({
      type: 'ReportMailingScheduled',
      data: { userId, cadence, dueAt: nextMailingAt(cadence, now, timeZone) },
    });
  }
}
