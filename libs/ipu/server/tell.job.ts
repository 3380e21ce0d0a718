import { z } from 'zod';
import { onCallAt } from '#health-services/domain';
import { settingsOf } from '#health-services/server';
import { ipuStream } from '#ipu/domain';
import { IPU_APPROVERS, keysOf, reaction, type Envelope } from '#kernel';
import { Notifier, type Audience } from '#notifications/server';
import { bannersOf } from '#patients/server';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Streams } from '#platform/streams';

/** Not even the drug is named: these leave by e-mail and text message. */
const NEWS = {
  waits: { to: 'approvers', title: 'An IPU needs a decision' },
  urgent: { to: 'approvers', title: 'An urgent IPU needs a decision' },
  answered: { to: 'approvers', title: 'An IPU has the information that was asked for' },
  escalated: { to: 'fullApprovers', title: 'An IPU needs a full approver' },
  extensionAsked: { to: 'approvers', title: 'An extension of an IPU needs a decision' },
  extensionDeclined: { to: 'requester', title: 'The extension of your IPU was declined' },
  reopened: { to: 'requester', title: 'Your IPU was reopened' },
  asked: { to: 'requester', title: 'Your IPU needs more information' },
  approved: { to: 'requester', title: 'Your IPU was approved' },
  declined: { to: 'requester', title: 'Your IPU was declined' },
  withdrawn: { to: 'requester', title: 'The approval of your IPU was withdrawn' },
  retimed: { to: 'requester', title: 'The duration of your IPU was changed' },
  expired: { to: 'requester', title: 'Your IPU has expired' },
} as const;

export const linksTo = (id: string) => ({ link: `/IPUManagementDash?row=${id}`, emailLink: `/Login/${id}/IPU` });

const tell = { name: 'tell-of-ipu', data: z.object({ id: z.uuid(), news: z.enum(keysOf(NEWS)), actorId: z.uuid() }) };

const jobRequest = (news: keyof typeof NEWS) => (event: Envelope) => [
  { data: { id: event.streamId, news, actorId: event.actor.id } },
];

export const ipuNews = reaction({
  name: 'ipu-news',
  job: tell,
  of: ipuStream,
  on: {
    IpuRequested: (event) => jobRequest(event.data.urgent ? 'urgent' : 'waits')(event),
    IpuRequestAmended(event) {
      const { urgent, changed, needsApprovalAgain } = event.data;
      const isNews = needsApprovalAgain || (urgent && changed.includes('urgent'));
      return isNews ? jobRequest(urgent ? 'urgent' : 'waits')(event) : [];
    },
    IpuInformationRequested: jobRequest('asked'),
    IpuInformationGiven: jobRequest('answered'),
    IpuEscalated: jobRequest('escalated'),
    IpuApproved: jobRequest('approved'),
    IpuDeclined: jobRequest('declined'),
    IpuApprovalWithdrawn: jobRequest('withdrawn'),
    IpuDurationSet: jobRequest('retimed'),
    IpuExtensionRequested: jobRequest('extensionAsked'),
    IpuExtensionDeclined: jobRequest('extensionDeclined'),
    IpuReopened: jobRequest('reopened'),
    IpuExtended: jobRequest('retimed'),
    IpuExpired: jobRequest('expired'),
  },
});

@JobHandler(tell)
export class TellHandler implements HandlesJob<typeof tell> {
  constructor(
    private readonly streams: Streams,
    private readonly notifier: Notifier,
  ) {}

  async run({ id, news, actorId }: z.output<typeof tell.data>, context: JobContext): Promise<void> {
    const { state: ipu } = await this.streams.read(ipuStream, id, context);
    const { to, title } = NEWS[news];
    const isSettled = news === 'extensionAsked' ? !ipu.extensionAsked : to === 'approvers' && ipu.decision;
    if (isSettled || (news === 'reopened' && actorId === ipu.requestedBy.id)) return;
    const links = linksTo(id);

    const except = [actorId, ipu.requestedBy.id];
    const audiences: Record<typeof to, Audience> = {
      requester: { userIds: [ipu.requestedBy.id] },
      approvers: { ...IPU_APPROVERS, except },
      fullApprovers: { anyOf: ['fullIPUApprover'], except },
    };
    await this.notifier.notify(
      audiences[to],
      { topic: to === 'requester' ? 'myIpus' : 'ipuQueue', title, ...links },
      context,
    );

    if (news !== 'urgent' && !(news === 'escalated' && ipu.urgent && !ipu.decision)) return;
    const site = (await bannersOf(context.reads, [ipu.patientId])).get(ipu.patientId)?.placement?.site;
    const onCall = onCallAt(await settingsOf(context.reads), site, context.now);
    if (onCall)
      await this.notifier.text(onCall.phone, { title: `${NEWS.urgent.title}.`, link: links.emailLink }, context);
  }
}
