import { mayEnter } from '#chat/domain';
import type { Accounts } from '#identity/server';
import { forbidden, notFound } from '#kernel';
import type { CallContext } from '#platform/http';

/** Chat is for people: an API token reads none of it. */
export async function admit(
  accounts: Accounts,
  { healthServiceId, actor }: CallContext,
  channel?: string,
): Promise<void> {
  if (!(await accounts.active(healthServiceId, actor.id))) throw forbidden();
  if (channel && !mayEnter(channel, actor)) throw notFound('channel');
}
