import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import type { MonographContent } from '#formulary/contract';
import { discardDraft, keyOf, liveVersionOf, monographStream, retire, saveDraft, signOff } from '#formulary/domain';
import { settingsOf } from '#health-services/server';
import { dayOf, invalidInput, type Day } from '#kernel';
import type { CallContext } from '#platform/http';
import type { Reads } from '#platform/projector';
import { Streams } from '#platform/streams';
import { monographRecords } from '#projections/formulary';
import { knowledgeOf } from './knowledge-of.js';

/** A drug names its own stream, so it can never have two monographs. */
const monographId = (healthServiceId: string, drug: string) => uuidFrom(`monograph ${keyOf(drug)}`, healthServiceId);

export async function liveMonographOf(reads: Reads, drug: string) {
  const id = monographId(reads.healthServiceId, drug);
  const record = await reads.from(monographRecords).select('state').where('id', '=', id).executeTakeFirst();
  return record ? liveVersionOf(record.state) : null;
}

@Injectable()
export class Monographs {
  constructor(private readonly streams: Streams) {}

  async start(written: string, context: CallContext) {
    const drug = (await knowledgeOf(context.reads)).nameOf(written);
    if (!drug)
      throw invalidInput([{ field: 'drug', message: 'This is not a known drug. Add it to the formulary first' }]);
    const id = monographId(context.healthServiceId, drug);
    return this.streams.create(monographStream, { id }, context, () => [
      { type: 'MonographStarted' as const, data: { drug } },
    ]);
  }

  saveDraft(id: string, content: MonographContent, context: CallContext) {
    return this.streams.execute(monographStream, id, context, (monograph) => saveDraft(monograph, content));
  }

  discardDraft(id: string, context: CallContext) {
    return this.streams.execute(monographStream, id, context, discardDraft);
  }

  async signOff(id: string, reviewDue: Day, context: CallContext) {
    const { timeZone } = await settingsOf(context.reads);
    const publisher = { actor: context.actor, today: dayOf(context.now, timeZone) };
    return this.streams.execute(monographStream, id, context, (monograph) => signOff(monograph, publisher, reviewDue));
  }

  retire(id: string, context: CallContext) {
    return this.streams.execute(monographStream, id, context, retire);
  }
}
