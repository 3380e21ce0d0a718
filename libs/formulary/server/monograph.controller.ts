import { Controller } from '@nestjs/common';
import { discardMonographDraft, getMonograph, listMonographs, monographPresence } from '#formulary/contract';
import {
  restoreMonographDraft,
  retireMonograph,
  saveMonographDraft,
  signOffMonograph,
  startMonograph,
} from '#formulary/contract';

import { discardDraft, monographStream, restoreDraft, retire, saveDraft, signOff } from '#formulary/domain';
import { flatRecord, notFound } from '#kernel';
import { Buses, Call, Incoming, type CallTo } from '#platform/http';
import { Presence } from '#platform/presence';
import { Streams } from '#platform/streams';
import { monographRecords } from '#projections/formulary';
import { ChangeMonograph, StartMonograph } from './monograph.commands.js';

@Controller()
export class MonographController {
  constructor(
    private readonly bus: Buses,
    private readonly presence: Presence,
    private readonly streams: Streams,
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
    return this.bus.commands.execute(new StartMonograph(input.drug, context));
  }

  @Call(saveMonographDraft)
  save(@Incoming() { input: { id, ...content }, context }: CallTo<typeof saveMonographDraft>) {
    return this.bus.commands.execute(new ChangeMonograph(id, context, (monograph) => saveDraft(monograph, content)));
  }

  @Call(discardMonographDraft)
  discard(@Incoming() { input, context }: CallTo<typeof discardMonographDraft>) {
    return this.bus.commands.execute(new ChangeMonograph(input.id, context, discardDraft));
  }

  @Call(restoreMonographDraft)
  async restore(@Incoming() { input: { id }, context }: CallTo<typeof restoreMonographDraft>) {
    const history = await this.streams.history(monographStream, id, context);
    const asRead = { ...context, expectedVersion: history.length };
    return this.bus.commands.execute(new ChangeMonograph(id, asRead, () => restoreDraft(history)));
  }

  @Call(signOffMonograph)
  signOff(@Incoming() { input, context }: CallTo<typeof signOffMonograph>) {
    return this.bus.commands.execute(
      new ChangeMonograph(input.id, context, (monograph, by) => signOff(monograph, by, input.reviewDue)),
    );
  }

  @Call(retireMonograph)
  retire(@Incoming() { input, context }: CallTo<typeof retireMonograph>) {
    return this.bus.commands.execute(new ChangeMonograph(input.id, context, retire));
  }

  @Call(monographPresence)
  looking(@Incoming() call: CallTo<typeof monographPresence>) {
    return this.presence.note(monographPresence, call);
  }
}
