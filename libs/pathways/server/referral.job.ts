import { z } from 'zod';
import { formatDay, reaction } from '#kernel';
import { Notifier } from '#notifications/server';
import { referralStream } from '#pathways/domain';
import { formatName } from '#patients/domain';
import { bannersOf } from '#patients/server';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Messenger } from '#platform/messaging';
import { Streams } from '#platform/streams';

const CHECK_AFTER_MS = 15 * 60_000;

const job = { name: 'send-referral', data: z.object({ id: z.uuid(), isCheck: z.boolean() }) };

export const referralMail = reaction({
  name: 'referral-mail',
  job,
  of: referralStream,
  on: {
    ReferralMade: ({ streamId: id, recordedAt }) => [
      { data: { id, isCheck: false } },
      {
        data: { id, isCheck: true },
        recipient: 'check',
        dueAt: new Date(Date.parse(recordedAt) + CHECK_AFTER_MS).toISOString(),
      },
    ],
  },
});

/** Sends a referral once to each address, and later tells its sender if one has not gone. */
@JobHandler(job)
export class ReferralHandler implements HandlesJob<typeof job> {
  constructor(
    private readonly streams: Streams,
    private readonly messenger: Messenger,
    private readonly notifier: Notifier,
  ) {}

  async run({ id, isCheck }: z.output<typeof job.data>, context: JobContext): Promise<void> {
    const { state } = await this.streams.read(referralStream, id, context);
    const { title, standing, message, contact, route, by, patientId, replyTo } = state;
    const [patient] = (await bannersOf(context.reads, patientId ? [patientId] : [])).values();
    if (!patient) throw new Error('The patient has not reached the read models yet.');
    const { number, birthDate, placement } = patient;
    const who = [formatName(patient), `No. ${number}`, birthDate && `born ${formatDay(birthDate)}`, placement?.ward];
    const text = [
      standing,
      `Patient: ${who.filter(Boolean).join(', ')}`,
      message,
      `Route through "${title}": ${route}`,
      `From: ${by.name}, ${contact}`,
    ];
    const subject = `Referral: ${title.replace(/\s+/g, ' ')}`;

    for (const to of state.to) {
      const messageId = await this.messenger.send(
        { channel: 'email', to, subject, text: text.filter(Boolean).join('\n\n'), replyTo: replyTo ?? undefined },
        { healthServiceId: context.healthServiceId, key: id },
      );
      const { status } = (await this.messenger.fateOf(messageId)) ?? {};
      if (!isCheck || status === 'sent' || status === 'inMailbox') continue;
      const failure = `Your referral from "${title}" has not reached ${to}. Make it by phone.`;
      const link = `/Patients/${patient.id}`;
      await this.notifier.notify({ userIds: [by.id] }, { topic: 'myReferrals', title: failure, link }, context);
    }
  }
}
