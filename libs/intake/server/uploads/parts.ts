import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { daysBefore, type Context } from '#kernel';
import type { FileStore } from '#platform/files';

const SPILL_AT_CHARACTERS = 128 * 1024;

/** FNV-1a. A resumed upload must deal its rows as it did before, so this can never change. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/**
 * Deals rows into parts, so that each patient's rows come together however the file is sorted. Parts spill into
 * encrypted files, which keeps memory flat.
 */
export class Parts<Row> {
  private readonly parts: { lines: string[]; length: number; fileIds: string[] }[];

  constructor(
    count: number,
    private readonly files: FileStore,
    private readonly context: Context,
  ) {
    this.parts = Array.from({ length: count }, () => ({ lines: [], length: 0, fileIds: [] }));
  }

  async add(key: string, row: Row): Promise<void> {
    const part = this.parts[hashOf(key) % this.parts.length];
    if (!part) return;
    const line = JSON.stringify(row);
    part.lines.push(line);
    part.length += line.length;
    if (part.length < SPILL_AT_CHARACTERS) return;
    const { healthServiceId, now } = this.context;
    const content = Readable.from([Buffer.from(part.lines.splice(0).join())]);
    part.length = 0;
    part.fileIds.push(await this.files.put(healthServiceId, content, daysBefore(now, -1)));
  }

  async take(index: number): Promise<Row[]> {
    const { lines = [], fileIds = [] } = this.parts[index] ?? {};
    const spilt: string[] = [];
    for (const id of fileIds) spilt.push(await text(this.files.read(this.context.healthServiceId, id)));
    return JSON.parse(`[${[...spilt, ...lines.splice(0)].join()}]`) as Row[];
  }

  async close(): Promise<void> {
    for (const id of this.parts.flatMap(({ fileIds }) => fileIds))
      await this.files.delete(this.context.healthServiceId, id);
  }
}
