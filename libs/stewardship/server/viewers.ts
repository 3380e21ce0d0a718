import { keysOf, type LiveList } from '#kernel';
import type { Sent } from '#platform/http';
import { ListRefresher, Serves, type ListScope, type LiveSource } from '#platform/live';
import { Presence } from '#platform/presence';
import { listPresence, listViewers, type Viewer } from '#stewardship/contract';

/** Who has which patient open on each programme's lists. Hundreds keep a list open all day, so changes are pushed. */
@Serves(Object.values(listViewers))
export class Viewers implements LiveSource<Viewer> {
  readonly changedBy = {};

  constructor(
    private readonly presence: Presence,
    private readonly refresher: ListRefresher,
  ) {}

  async rows(list: LiveList, { reads }: ListScope): Promise<Viewer[]> {
    const drugClass = keysOf(listViewers).find((candidate) => listViewers[candidate] === list);
    const present = await this.presence.at(listPresence, drugClass ?? '', reads.healthServiceId);
    return present.flatMap(({ userId, tab, name, place }) =>
      place ? { id: `${userId} ${tab}`, userId, name, patientId: place } : [],
    );
  }

  async note(call: Sent<typeof listPresence>) {
    const { others, hasMoved } = await this.presence.note(listPresence, call);
    const drugClass = keysOf(listViewers).find((candidate) => candidate === call.input.id.toLowerCase());
    if (hasMoved && drugClass) await this.refresher.send(listViewers[drugClass], call.context.healthServiceId);
    return { others };
  }
}
