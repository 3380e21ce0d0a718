import { CommandHandler, QueryHandler } from '@nestjs/cqrs';
import { z } from 'zod';
import { settingsOf } from '#health-services/server';
import { Accounts } from '#identity/server';
import { dayOf, groupBy, instant, invalidInput, reaction } from '#kernel';
import { Notifier } from '#notifications/server';
import { commandFor, queryFor } from '#platform/http';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Streams } from '#platform/streams';
import { REPORTS, linkPrescriber, listPrescriberLinks, scheduleFeedback } from '#reports/contract';
import {
  eachRowIn,
  formatPeriod,
  nextFeedbackAt,
  prescriberKey,
  prescribersIn,
  presetsOn,
  reportSettingsStream,
} from '#reports/domain';
import { ReportSources } from './report-sources.js';
import { changeReportSettings } from './settings.commands.js';

const prescribingAccounts = async (accounts: Accounts, healthServiceId: string) =>
  (await accounts.allActive(healthServiceId))
    .filter(({ privileges }) => privileges.includes('medicalTeam'))
    .sort((a, b) => a.name.localeCompare(b.name));

export class ListPrescriberLinks extends queryFor(listPrescriberLinks) {}

@QueryHandler(ListPrescriberLinks)
export class ListPrescriberLinksHandler {
  constructor(
    private readonly accounts: Accounts,
    private readonly sources: ReportSources,
  ) {}

  async execute({ context }: ListPrescriberLinks) {
    const accounts = await prescribingAccounts(this.accounts, context.healthServiceId);
    const namesakes = groupBy(accounts, ({ name }) => prescriberKey(name));
    const prescribers = (await prescribersIn(await this.sources.of(context), false)).map(({ name, userId }) => {
      const [likely, other] = namesakes.get(prescriberKey(name)) ?? [];
      return { name, userId, likelyId: likely && !other ? likely.id : null };
    });
    return { prescribers, accounts };
  }
}

export class LinkPrescriber extends commandFor(linkPrescriber) {}

@CommandHandler(LinkPrescriber)
export class LinkPrescriberHandler {
  constructor(
    private readonly streams: Streams,
    private readonly accounts: Accounts,
  ) {}

  async execute({ input, context }: LinkPrescriber) {
    const accounts = await prescribingAccounts(this.accounts, context.healthServiceId);
    if (input.userId && !accounts.some(({ id }) => id === input.userId))
      throw invalidInput([{ field: 'userId', message: 'Choose an active member of the medical team' }]);
    return changeReportSettings(this.streams, context, { type: 'PrescriberLinked', data: input });
  }
}

export class ScheduleFeedback extends commandFor(scheduleFeedback) {}

@CommandHandler(ScheduleFeedback)
export class ScheduleFeedbackHandler {
  constructor(private readonly streams: Streams) {}

  async execute({ input, context }: ScheduleFeedback) {
    const dueAt = input.isOn ? nextFeedbackAt(context.now, (await settingsOf(context.reads)).timeZone) : null;
    return changeReportSettings(this.streams, context, { type: 'FeedbackScheduled', data: { dueAt } });
  }
}

const sendFeedback = { name: 'send-feedback', data: z.object({ dueAt: instant }) };

export const feedbackMailings = reaction({
  name: 'feedback-mailings',
  job: sendFeedback,
  of: reportSettingsStream,
  on: { FeedbackScheduled: ({ data: { dueAt } }) => (dueAt ? [{ data: { dueAt }, dueAt }] : []) },
});

/** Tells each linked prescriber who wrote an order in the last quarter. No figure leaves by e-mail. */
@JobHandler(sendFeedback)
export class SendFeedbackHandler implements HandlesJob<typeof sendFeedback> {
  constructor(
    private readonly streams: Streams,
    private readonly sources: ReportSources,
    private readonly notifier: Notifier,
  ) {}

  async run({ dueAt }: z.output<typeof sendFeedback.data>, context: JobContext): Promise<void> {
    const { healthServiceId, reads, now } = context;
    const { state } = await this.streams.read(reportSettingsStream, healthServiceId, context);
    if (state.feedbackDueAt !== dueAt) return;
    const [{ timeZone }, sources] = await Promise.all([settingsOf(reads), this.sources.of(context)]);
    const quarter = presetsOn(dayOf(dueAt, timeZone)).lastQuarter;
    const orders = await sources.orders(eachRowIn(quarter, [], quarter), { isNamed: true });
    const wrote = new Set(orders.map(({ prescriber }) => prescriber));
    const userIds = (await prescribersIn(sources)).flatMap(({ userId, spellings }) =>
      userId && spellings.some((name) => wrote.has(name)) ? userId : [],
    );
    const notice = {
      topic: 'feedback',
      title: `Your antimicrobial prescribing for ${formatPeriod(quarter)} is ready to read`,
      link: `${REPORTS['my-prescribing'].path}?quarter=${quarter.from}`,
    } as const;
    // Switching the e-mail off and on again leaves two jobs for one quarter, which must count as one cause.
    await this.notifier.notify({ userIds }, notice, { ...context, causationId: dueAt });
    await this.streams.execute(reportSettingsStream, healthServiceId, context, ({ feedbackDueAt }) =>
      feedbackDueAt === dueAt
        ? [{ type: 'FeedbackScheduled' as const, data: { dueAt: nextFeedbackAt(now, timeZone) } }]
        : [],
    );
  }
}
