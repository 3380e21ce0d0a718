import { randomUUID } from 'node:crypto';
import { notFound, type Instant } from '#kernel';
import type { Database } from '#platform/database';
import { holdsText } from '#platform/spreadsheets';
import { decrypt, encrypt, type Keyring } from '#platform/vault';

const CHUNK_BYTES = 512 * 1024;

interface Tables {
  files: { id: string; healthServiceId: string; expiresAt: Instant | null };
  fileChunks: { fileId: string; number: number; bytes: Buffer };
}

/** Encrypted files, kept in Postgres so that every process sees them and one backup holds them. Never read whole. */
export class FileStore {
  constructor(
    private readonly database: Database,
    private readonly keyring: Keyring,
  ) {}

  /** Returns the new file's id. If `content` throws, nothing is kept. */
  async put(healthServiceId: string, content: AsyncIterable<Buffer>, expiresAt: Instant | null): Promise<string> {
    const id = randomUUID();
    await this.db.insertInto('files').values({ id, healthServiceId, expiresAt }).execute();
    try {
      let number = 0;
      for await (const chunk of inChunks(content)) {
        const bytes = encrypt(this.keyring.keys.files, chunk, `${id}/${number}`);
        await this.db.insertInto('fileChunks').values({ fileId: id, number: number++, bytes }).execute();
      }
      return id;
    } catch (error) {
      await this.delete(healthServiceId, id);
      throw error;
    }
  }

  async *read(healthServiceId: string, id: string): AsyncIterable<Buffer> {
    for (let number = 0; ; number++) {
      const row = await this.db
        .selectFrom('files')
        .leftJoin('fileChunks', (join) => join.onRef('fileId', '=', 'id').on('number', '=', number))
        .select('bytes')
        .where('id', '=', id)
        .where('healthServiceId', '=', healthServiceId)
        .executeTakeFirst();
      // Asked with every chunk, so that a file deleted halfway is an error and not a short file.
      if (!row) throw notFound('file');
      if (!row.bytes) return;
      yield decrypt(this.keyring.keys.files, row.bytes, `${id}/${number}`);
    }
  }

  async delete(healthServiceId: string, id: string): Promise<void> {
    await this.db.deleteFrom('files').where('id', '=', id).where('healthServiceId', '=', healthServiceId).execute();
  }

  /** Of the uploads and messages that wait to expire, deletes those whose text passes `test`. */
  async deleteRawFilesThat(healthServiceId: string, test: (text: string) => boolean): Promise<void> {
    const raw = this.db
      .selectFrom('files')
      .select('id')
      .where('healthServiceId', '=', healthServiceId)
      .where('expiresAt', 'is not', null);
    for (const { id } of await raw.execute()) {
      if (await holdsText(() => this.read(healthServiceId, id), test)) await this.delete(healthServiceId, id);
    }
  }

  async deleteExpired(now: Instant): Promise<void> {
    await this.db.deleteFrom('files').where('expiresAt', '<=', now).execute();
  }

  private get db() {
    return this.database.tables<Tables>();
  }
}

async function* inChunks(content: AsyncIterable<Buffer>): AsyncIterable<Buffer> {
  let pieces: Buffer[] = [];
  let length = 0;
  for await (const piece of content) {
    pieces.push(piece);
    length += piece.length;
    if (length < CHUNK_BYTES) continue;
    yield Buffer.concat(pieces);
    [pieces, length] = [[], 0];
  }
  if (length > 0) yield Buffer.concat(pieces);
}
