import { v5 as uuidFrom } from 'uuid';
import { fold, type AnyEvent, type Context, type Stream } from '#kernel';
import type { Streams } from '#platform/streams';

/** A short list that a health service, or one of its users, has one of. */
export class OwnList<Item, Event extends AnyEvent> {
  constructor(
    private readonly stream: Stream<Item[], Event>,
    private readonly first: NoInfer<Event>,
    private readonly ownerOf: (context: Context) => string = ({ healthServiceId }) => healthServiceId,
  ) {}

  async read(streams: Streams, context: Context): Promise<Item[]> {
    return fold(this.stream, await streams.history(this.stream, this.idFor(context), context)) ?? [];
  }

  change(streams: Streams, context: Context, decide: (items: Item[]) => Event[]) {
    return streams.upsert(this.stream, { id: this.idFor(context), patientId: null }, context, (items) => [
      ...(items ? [] : [this.first]),
      ...decide(items ?? []),
    ]);
  }

  private idFor(context: Context): string {
    return uuidFrom(`${this.stream.kind} ${this.ownerOf(context)}`, context.healthServiceId);
  }
}
