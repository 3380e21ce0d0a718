export interface Proposed {
  readonly id: string;
  readonly metadata: [string, string][];
  readonly customMetadata: Uint8Array;
  readonly data: Uint8Array;
}

export interface Kept extends Proposed {
  readonly stream: string;
  readonly revision: number;
  readonly position: bigint;
}

/** The stand-in's events, in memory. Positions are sparse byte offsets, as the real server's are. */
export class Store {
  readonly all: Kept[] = [];
  private readonly streams = new Map<string, Kept[]>();
  private offset = 0n;

  stream(name: string): Kept[] {
    return this.streams.get(name) ?? [];
  }

  /** The last event of the append, whether written now or by an earlier try. Undefined for a conflict. */
  append(stream: string, expectedRevision: number, events: Proposed[]): Kept | undefined {
    const kept = this.stream(stream);
    if (expectedRevision !== kept.length - 1) {
      const isRepeat = events.every(({ id }, index) => kept[expectedRevision + 1 + index]?.id === id);
      return isRepeat ? kept[expectedRevision + events.length] : undefined;
    }
    for (const event of events) {
      const written = { ...event, stream, revision: kept.length, position: this.offset };
      this.offset += BigInt(100 + event.data.length + event.customMetadata.length);
      kept.push(written);
      this.all.push(written);
    }
    this.streams.set(stream, kept);
    return kept.at(-1);
  }
}
