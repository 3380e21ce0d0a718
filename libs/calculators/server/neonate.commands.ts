import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import {
  addStarterNeonateDoses,
  enterNeonateDose,
  importNeonateDoses,
  removeNeonateDose,
  signOffNeonateDose,
} from '#calculators/contract';
import {
  STARTER_NEONATE_DOSES,
  addMissingDoses,
  enterDose,
  enterDoses,
  neonateTableStream,
  readNeonateDoses,
  removeDose,
  signOffDose,
} from '#calculators/domain';
import { commandFor, fileCommandFor } from '#platform/http';
import { readSheet } from '#platform/spreadsheets';
import { Streams, changeOwn } from '#platform/streams';
import { neonateTableOf } from './neonate.queries.js';

export const NEONATE_TABLE = [neonateTableStream, { type: 'NeonateTableBegun', data: {} }] as const;

export class EnterNeonateDose extends commandFor(enterNeonateDose) {}
export class SignOffNeonateDose extends commandFor(signOffNeonateDose) {}
export class RemoveNeonateDose extends commandFor(removeNeonateDose) {}
export class AddStarterNeonateDoses extends commandFor(addStarterNeonateDoses) {}

export class ImportNeonateDoses extends fileCommandFor(importNeonateDoses) {}

@CommandHandler(EnterNeonateDose)
export class EnterNeonateDoseHandler implements ICommandHandler<EnterNeonateDose> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: EnterNeonateDose) {
    return changeOwn(this.streams, NEONATE_TABLE, context, (table) => enterDose(table, input));
  }
}

@CommandHandler(SignOffNeonateDose)
export class SignOffNeonateDoseHandler implements ICommandHandler<SignOffNeonateDose> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: SignOffNeonateDose) {
    return changeOwn(this.streams, NEONATE_TABLE, context, (table) => signOffDose(table, input, context.actor));
  }
}

@CommandHandler(RemoveNeonateDose)
export class RemoveNeonateDoseHandler implements ICommandHandler<RemoveNeonateDose> {
  constructor(private readonly streams: Streams) {}

  execute({ input, context }: RemoveNeonateDose) {
    return changeOwn(this.streams, NEONATE_TABLE, context, (table) => removeDose(table, input));
  }
}

@CommandHandler(AddStarterNeonateDoses)
export class AddStarterNeonateDosesHandler implements ICommandHandler<AddStarterNeonateDoses> {
  constructor(private readonly streams: Streams) {}

  execute({ context }: AddStarterNeonateDoses) {
    return changeOwn(this.streams, NEONATE_TABLE, context, (table) => addMissingDoses(table, STARTER_NEONATE_DOSES));
  }
}

@CommandHandler(ImportNeonateDoses)
export class ImportNeonateDosesHandler implements ICommandHandler<ImportNeonateDoses> {
  constructor(private readonly streams: Streams) {}

  async execute({ input, context, file }: ImportNeonateDoses) {
    const bytes = await buffer(file);
    const entries = await readNeonateDoses(readSheet(() => Readable.from([bytes])));
    const differing = new Set(
      enterDoses(await neonateTableOf(context.reads), entries).map(({ data }) => 'drugID' in data && data.drugID),
    );
    const report = {
      changed: entries.filter(({ drugID }) => differing.has(drugID)),
      unchanged: entries.length - differing.size,
    };
    if (input.dryRun) return report;
    // The same file twice changes nothing, so it needs no key; and a key's digest would not cover the file.
    const unkeyed = { ...context, request: undefined };
    const { position } = await changeOwn(this.streams, NEONATE_TABLE, unkeyed, (table) => enterDoses(table, entries));
    return { ...report, position };
  }
}
