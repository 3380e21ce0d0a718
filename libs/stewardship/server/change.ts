import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { AnyEvent, Recorded, Stream } from '#kernel';
import type { CallContext } from '#platform/http';
import { Streams } from '#platform/streams';
import type { Whereabouts } from '#stewardship/contract';
import { findWhereabouts } from './whereabouts.js';

/** Starts a record about a patient, with where they are now. */
export class MakeEntry<State = unknown, Event extends AnyEvent = AnyEvent> extends Command<Recorded> {
  constructor(
    readonly stream: Stream<State, Event>,
    readonly patientId: string,
    readonly context: CallContext,
    readonly decide: (whereabouts: Whereabouts) => NoInfer<Event>[],
  ) {
    super();
  }
}

@CommandHandler(MakeEntry)
export class MakeEntryHandler implements ICommandHandler<MakeEntry> {
  constructor(private readonly streams: Streams) {}

  async execute({ stream, patientId, context, decide }: MakeEntry) {
    const whereabouts = await findWhereabouts(context.reads, patientId);
    return this.streams.create(stream, { patientId }, context, () => decide(whereabouts));
  }
}

/** Any change to a record that exists. They differ only in their decision. */
export class ChangeEntry<State = unknown, Event extends AnyEvent = AnyEvent> extends Command<Recorded> {
  constructor(
    readonly stream: Stream<State, Event>,
    readonly id: string,
    readonly context: CallContext,
    readonly decide: (state: State) => NoInfer<Event>[],
  ) {
    super();
  }
}

@CommandHandler(ChangeEntry)
export class ChangeEntryHandler implements ICommandHandler<ChangeEntry> {
  constructor(private readonly streams: Streams) {}

  execute({ stream, id, context, decide }: ChangeEntry) {
    return this.streams.execute(stream, id, context, decide);
  }
}
