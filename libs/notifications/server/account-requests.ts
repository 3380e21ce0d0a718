import { z } from 'zod';
import { accountStream, statusOf } from '#identity/domain';
import { Accounts } from '#identity/server';
import { reaction } from '#kernel';
import { JobHandler, type HandlesJob, type JobContext } from '#platform/jobs';
import { Notifier } from './notifier.js';

const announceRequest = { name: 'announce-account-request', data: z.object({ accountId: z.uuid() }) };

export const announceWhenVerified = reaction({
  name: 'announce-when-verified',
  job: announceRequest,
  of: accountStream,
  on: { AccountEmailVerified: ({ streamId }) => [{ data: { accountId: streamId } }] },
});

@JobHandler(announceRequest)
export class AnnounceRequestHandler implements HandlesJob<typeof announceRequest> {
  constructor(
    private readonly accounts: Accounts,
    private readonly notifier: Notifier,
  ) {}

  async run({ accountId }: { accountId: string }, context: JobContext): Promise<void> {
    const account = await this.accounts.read(context.healthServiceId, accountId);
    if (statusOf(account) !== 'awaitingApproval') return;
    const title = `${account.email} is waiting for an account to be approved.`;
    const link = `/ManageAccounts?row=${accountId}`;
    await this.notifier.notify({ anyOf: ['admin'] }, { topic: 'accounts', title, link }, context);
  }
}
