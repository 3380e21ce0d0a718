import { Controller } from '@nestjs/common';
import { discardMonographDraft, getMonograph, listMonographs, monographPresence } from '#formulary/contract';
import { retireMonograph, saveMonographDraft, signOffMonograph, startMonograph } from '#formulary/contract';
import { flatRecord, notFound } from '#kernel';
import { Call, Incoming, type CallTo } from '#platform/http';
import { Presence } from '#platform/presence';
import { monographRecords } from '#projections/formulary';
import { Monographs } from './monographs.js';

@Controller()
export class MonographController {
  constructor(
    private readonly monographs: Monographs,
    private readonly presence: Presence,
  ) {}

  @Call(listMonographs)
  async list(@Incoming() { context }: CallTo<typeof listMonographs>) {
    const all = context.reads.from(monographRecords).select(['id', 'drug', 'hasDraft', 'live', 'reviewDue']);
    return { monographs: await all.orderBy('drug').execute() };
  }

  @Call(getMonograph)
  async get(@Incoming() { input, context }: CallTo<typeof getMonograph>) {
    const all = context.reads.from(monographRecords).select(['id', 'version', 'state']);
    return flatRecord(await all.where('id', '=', input.id).executeTakeFirstOrThrow(() => notFound('monograph')));
  }

  @Call(startMonograph)
  start(@Incoming() { input, context }: CallTo<typeof startMonograph>) {
    return this.monographs.start(input.drug, context);
  }

  @Call(saveMonographDraft)
  save(@Incoming() { input: { id, ...content }, context }: CallTo<typeof saveMonographDraft>) {
    return this.monographs.saveDraft(id, content, context);
  }

  @Call(discardMonographDraft)
  discard(@Incoming() { input, context }: CallTo<typeof discardMonographDraft>) {
    return this.monographs.discardDraft(input.id, context);
  }

  @Call(signOffMonograph)
  signOff(@Incoming() { input, context }: CallTo<typeof signOffMonograph>) {
    return this.monographs.signOff(input.id, input.reviewDue, context);
  }

  @Call(retireMonograph)
  retire(@Incoming() { input, context }: CallTo<typeof retireMonograph>) {
    return this.monographs.retire(input.id, context);
  }

  @Call(monographPresence)
  looking(@Incoming() call: CallTo<typeof monographPresence>) {
    return this.presence.note(monographPresence, call);
  }
}
