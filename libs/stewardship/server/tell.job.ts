import { z } from 'zod';
import { keysOf, reaction, type Envelope } from '#kernel';
import { Notifier, type Audience } from '#notifications/server';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Streams } from '#platform/streams';
import { approvalStream, interventionStream, waitsForTeam } from '#stewardship/domain';

/** Neither the patient nor the drug is named: these leave by e-mail. */
const NEWS = {
  requested: { to: 'team', title: 'An approval code needs a decision' },
  extensionAsked: { to: 'team', title: 'An approval code needs extending' },
  granted: { to: 'askers', title: 'Your approval code was granted' },
  declined: { to: 'askers', title: 'Your request about an approval code was declined' },
  extended: { to: 'askers', title: 'Your approval code was extended' },
  revoked: { to: 'askers', title: 'Your approval code was revoked' },
} as const;

const tellOfApproval = {
  name: 'tell-of-approval',
  data: z.object({ id: z.uuid(), news: z.enum(keysOf(NEWS)), actorId: z.uuid() }),
};

const jobRequest = (news: keyof typeof NEWS) => (event: Envelope) => [
  { data: { id: event.streamId, news, actorId: event.actor.id } },
];

export const approvalNews = reaction({
  name: 'approval-news',
  job: tellOfApproval,
  of: approvalStream,
  on: {
    ApprovalRequested: jobRequest('requested'),
    ApprovalExtensionRequested: jobRequest('extensionAsked'),
    ApprovalGranted: jobRequest('granted'),
    ApprovalDeclined: jobRequest('declined'),
    ApprovalExtensionDeclined: jobRequest('declined'),
    ApprovalExtended: jobRequest('extended'),
    ApprovalRevoked: jobRequest('revoked'),
  },
});

@JobHandler(tellOfApproval)
export class TellOfApprovalHandler implements HandlesJob<typeof tellOfApproval> {
  constructor(
    private readonly streams: Streams,
    private readonly notifier: Notifier,
  ) {}

  async run({ id, news, actorId }: z.output<typeof tellOfApproval.data>, context: JobContext): Promise<void> {
    const { to, title } = NEWS[news];
    const except = [actorId];
    if (to === 'team') {
      if (!waitsForTeam((await this.streams.read(approvalStream, id, context)).state)) return;
      const notice = { topic: 'approvalQueue', title, link: `/Approvals?row=${id}` } as const;
      return this.notifier.notify({ anyOf: ['amsTeam'], except }, notice, context);
    }
    const asks = (await this.streams.history(approvalStream, id, context)).filter(({ type }) =>
      type.endsWith('Requested'),
    );
    const askers: Audience = { userIds: asks.map(({ actor }) => actor.id), except };
    await this.notifier.notify(askers, { topic: 'myApprovals', title, link: `/ApprovalCodes?row=${id}` }, context);
  }
}

const tellPrescriber = {
  name: 'tell-prescriber',
  data: z.object({ id: z.uuid(), isWithdrawal: z.boolean().optional() }),
};

export const adviceNews = reaction({
  name: 'advice-news',
  job: tellPrescriber,
  of: interventionStream,
  on: {
    InterventionRecorded: ({ streamId, data }) => (data.prescriberId ? [{ data: { id: streamId } }] : []),
    InterventionEnteredInError: ({ streamId }) => [{ data: { id: streamId, isWithdrawal: true } }],
  },
});

@JobHandler(tellPrescriber)
export class TellPrescriberHandler implements HandlesJob<typeof tellPrescriber> {
  constructor(
    private readonly streams: Streams,
    private readonly notifier: Notifier,
  ) {}

  async run({ id, isWithdrawal }: z.output<typeof tellPrescriber.data>, context: JobContext): Promise<void> {
    const { prescriberId, inError, recordedBy } = (await this.streams.read(interventionStream, id, context)).state;
    if (!prescriberId || (inError && !isWithdrawal)) return;
    const title = inError
      ? `${inError.by.name} withdrew advice about one of your prescriptions`
      : `${recordedBy.name} has advice about one of your prescriptions`;
    await this.notifier.notify(
      { userIds: [prescriberId] },
      { topic: 'advice', title, link: `/MyAdvice?row=${id}` },
      context,
    );
  }
}
