import { Controller } from '@nestjs/common';
import { referenceStream } from '#formulary/domain';
import { referenceStreamIdOf } from '#formulary/server';
import { notFound } from '#kernel';
import { ENTRY_KINDS, listUpdates, postNotice, withdrawNotice, type Update } from '#pathways/contract';
import { noticesStream } from '#pathways/domain';
import { Call, Incoming, type CallContext, type CallTo } from '#platform/http';
import { Streams, newId } from '#platform/streams';
import { monographRecords } from '#projections/formulary';
import { OwnList } from './own-list.js';
import { publicationsOf } from './versions.js';

const MOST_UPDATES = 300;
const NOTICES = new OwnList(noticesStream, { type: 'NoticesBegun', data: {} });

async function publishedUpdates({ reads }: CallContext): Promise<Update[]> {
  return [...(await publicationsOf(reads))].flatMap(([id, { subject, title, live, entries }]) =>
    entries
      .filter(({ kind }) => ['published', 'rolledBack', 'retired', 'reconfirmed'].includes(kind))
      .map(({ kind, at, by, text, number }) => ({
        ...{ area: subject, at, by: by.name, title, link: live === null ? null : `/UserView?${subject}=${id}` },
        text: `${ENTRY_KINDS[kind]}${kind === 'rolledBack' ? ' to' : ':'} version ${number}. ${text}`,
      })),
  );
}

async function monographUpdates({ reads }: CallContext): Promise<Update[]> {
  const records = await reads.from(monographRecords).select('state').execute();
  return records.flatMap(({ state: { drug, versions } }) =>
    versions.map(({ number, signedOffAt: at, signedOffBy }) => ({
      ...{ area: 'formulary' as const, at, by: signedOffBy.name, title: drug },
      text: `Drug information signed off: version ${number}.`,
      link: `/FormularySearch?drug=${encodeURIComponent(drug)}`,
    })),
  );
}

@Controller()
export class UpdatesController {
  constructor(private readonly streams: Streams) {}

  @Call(listUpdates)
  async list(@Incoming() { context }: CallTo<typeof listUpdates>) {
    const reference = await this.streams.history(referenceStream, referenceStreamIdOf(context), context);
    const notices = await NOTICES.read(this.streams, context);
    const updates: Update[] = [
      ...(await publishedUpdates(context)),
      ...(await monographUpdates(context)),
      ...reference.slice(1).map((event) => ({
        ...{ area: 'formulary' as const, at: event.recordedAt, by: event.actor.name, title: 'Formulary' },
        ...{ text: `${event.actor.name} ${referenceStream.describe(event)}.`, link: '/FormularySearch' },
      })),
      ...notices.map(({ id, ...notice }) => ({ ...notice, area: 'notice' as const, link: null, noticeId: id })),
    ];
    return { updates: updates.sort((a, b) => b.at.localeCompare(a.at)).slice(0, MOST_UPDATES) };
  }

  @Call(postNotice)
  async post(@Incoming() { input, context }: CallTo<typeof postNotice>) {
    const id = newId(context, noticesStream);
    return {
      ...(await NOTICES.change(this.streams, context, () => [{ type: 'NoticePosted', data: { id, ...input } }])),
      id,
    };
  }

  @Call(withdrawNotice)
  withdraw(@Incoming() { input, context }: CallTo<typeof withdrawNotice>) {
    return NOTICES.change(this.streams, context, (notices) => {
      if (!notices.some(({ id }) => id === input.id)) throw notFound('notice');
      return [{ type: 'NoticeWithdrawn', data: input }];
    });
  }
}
