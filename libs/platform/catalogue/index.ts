import type { Type } from '@nestjs/common';
import type { Counted, Projection, Reaction, Stream } from '#kernel';
import type { Database } from '#platform/database';
import type { StoredEvent } from '#platform/event-log';
import { decode } from '#platform/streams';
import type { ReadModels } from '../projector/reads.js';

/** Makes afresh something that an area derives from the read models, and says how what is stored differs. */
export type Comparison = (parts: { database: Database; readModels: ReadModels }) => Promise<string[]>;

/** Says what an area has failed to derive from the read models, if anything. It is reported as a stopped follower is. */
export type FailureCheck = (database: Database) => Promise<{ name: string; failure: string } | undefined>;

/** What an area brings to the application. */
export interface Area {
  readonly module: Type;
  readonly streams?: readonly Stream[];
  readonly projections?: readonly Projection[];
  readonly reactions?: readonly Reaction[];
  readonly comparisons?: readonly Comparison[];
  readonly failureChecks?: readonly FailureCheck[];
}

/** Everything that the registered areas declare. It is how the platform serves areas without knowing any. */
export class Catalogue {
  readonly modules: Type[];
  readonly streams: readonly Stream[];
  readonly projections: readonly Projection[];
  readonly reactions: readonly Reaction[];
  readonly comparisons: readonly Comparison[];
  readonly failureChecks: readonly FailureCheck[];
  private readonly streamByEventType: Map<string, Stream>;

  constructor(areas: readonly Area[]) {
    this.modules = areas.map((area) => area.module);
    this.streams = areas.flatMap((area) => area.streams ?? []);
    this.projections = areas.flatMap((area) => area.projections ?? []);
    this.reactions = areas.flatMap((area) => area.reactions ?? []);
    this.comparisons = areas.flatMap((area) => area.comparisons ?? []);
    this.failureChecks = areas.flatMap((area) => area.failureChecks ?? []);

    const types = this.streams.flatMap((stream) => Object.keys(stream.events).map((type) => [type, stream] as const));
    this.streamByEventType = new Map(types);
    assertDistinct(types.map(([type]) => type));
    assertDistinct(this.streams.map(({ kind }) => kind));
    assertDistinct(this.followers.map(({ name }) => name));
  }

  get followers(): (Projection | Reaction)[] {
    return [...this.projections, ...this.reactions];
  }

  streamOfKind(kind: string): Stream | undefined {
    return this.streams.find((stream) => stream.kind === kind);
  }

  /** Decodes a batch that follows the event with ordinal `after`. */
  count(batch: readonly StoredEvent[], after: number): Counted[] {
    return batch.map((stored, index) =>
      Object.assign(decode(stored, this.streamByEventType.get(stored.type)), { ordinal: after + index + 1 }),
    );
  }
}

export function assertDistinct(names: readonly string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated) throw new Error(`"${repeated}" is declared twice.`);
}
