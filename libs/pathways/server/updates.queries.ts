import { QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { referenceStream } from '#formulary/domain';
import { referenceStreamIdOf } from '#formulary/server';
import { ENTRY_KINDS, listUpdates, type Update } from '#pathways/contract';
import { queryFor, type CallContext } from '#platform/http';
import { Streams } from '#platform/streams';
import { monographRecords } from '#projections/formulary';
import { NOTICES } from './notices.js';
import { publicationsOf } from './versions.js';

const MOST_UPDATES = 300;

async function publishedUpdates({ reads }: CallContext): Promise<Update[]> {
  return [...(await publicationsOf(reads))].flatMap(([id, { subject, title, live, entries }]) =>
    entries
      .filter(({ kind }) => ['published', 'rolledBack', 'retired', 'reconfirmed'].includes(kind))
      .map(({ kind, at, by, text, number }) => ({
        area: subject,
        at,
        by: by.name,
        title,
        link: live === null ? null : `/UserView?${subject}=${id}`,
        text: `${ENTRY_KINDS[kind]}${kind === 'rolledBack' ? ' to' : ':'} version ${number}. ${text}`,
      })),
  );
}

async function monographUpdates({ reads }: CallContext): Promise<Update[]> {
  const records = await reads.from(monographRecords).select('state').execute();
  return records.flatMap(({ state: { drug, versions } }) =>
    versions.map(({ number, signedOffAt: at, signedOffBy }) => ({
      area: 'formulary' as const,
      at,
      by: signedOffBy.name,
      title: drug,
      text: `Drug information signed off: version ${number}.`,
      link: `/FormularySearch?drug=${encodeURIComponent(drug)}`,
    })),
  );
}

export class ListUpdates extends queryFor(listUpdates) {}

@QueryHandler(ListUpdates)
export class ListUpdatesHandler implements IQueryHandler<ListUpdates> {
  constructor(private readonly streams: Streams) {}

  async execute({ context }: ListUpdates) {
    const reference = await this.streams.history(referenceStream, referenceStreamIdOf(context), context);
    const notices = await NOTICES.read(this.streams, context);
    const updates: Update[] = [
      ...(await publishedUpdates(context)),
      ...(await monographUpdates(context)),
      ...reference.slice(1).map((event) => ({
        area: 'formulary' as const,
        at: event.recordedAt,
        by: event.actor.name,
        title: 'Formulary',
        text: `${event.actor.name} ${referenceStream.describe(event)}.`,
        link: '/FormularySearch',
      })),
      ...notices.map(({ id, ...notice }) => ({ ...notice, area: 'notice' as const, link: null, noticeId: id })),
    ];
    return { updates: updates.sort((a, b) => b.at.localeCompare(a.at)).slice(0, MOST_UPDATES) };
  }
}
