import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { PassThrough, Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { StartupError } from '#platform/config';

// A backup is a line of JSON, then gzipped lines of JSON under AES-256-GCM, then the tag, which covers the first line too.

const FORMAT_VERSION = 1;
const TAG_BYTES = 16;
const LONGEST_HEADER_BYTES = 65_536;

const header = z.object({
  format: z.literal('wardlight-backup'),
  formatVersion: z.int(),
  madeAt: z.string(),
  demo: z.boolean(),
  migrations: z.array(z.string()),
  /** Makes this file's key its own, and so also names the file. */
  salt: z.string(),
  /** Tells a wrong secret from damage. */
  secretCheck: z.string(),
});
export type Header = z.infer<typeof header>;

function keysFrom(secret: string, salt: string) {
  const bytes = Buffer.from(hkdfSync('sha256', secret, salt, 'wardlight backup', 52));
  return { key: bytes.subarray(0, 32), nonce: bytes.subarray(32, 44), secretCheck: bytes.toString('hex', 44) };
}

/** The file appears under its name only once it is whole and on the disk. */
export async function writeArchive(
  path: string,
  secret: string,
  about: Pick<Header, 'madeAt' | 'demo' | 'migrations'>,
  lines: AsyncIterable<string>,
) {
  const salt = randomBytes(16).toString('hex');
  const { key, nonce, secretCheck } = keysFrom(secret, salt);
  const firstLine = Buffer.from(
    `${JSON.stringify({ format: 'wardlight-backup', formatVersion: FORMAT_VERSION, ...about, salt, secretCheck })}\n`,
  );
  const cipher = createCipheriv('aes-256-gcm', key, nonce).setAAD(firstLine);
  const partial = `${path}.partial`;
  try {
    await pipeline(
      Readable.from(lines),
      createGzip({ level: 3 }),
      async function* (zipped: AsyncIterable<Buffer>) {
        yield firstLine;
        for await (const chunk of zipped) yield cipher.update(chunk);
        yield Buffer.concat([cipher.final(), cipher.getAuthTag()]);
      },
      createWriteStream(partial, { mode: 0o600, flush: true }),
    );
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw error;
  }
}

export interface Archive {
  readonly header: Header;
  lines(): AsyncIterable<string>;
}

/** Reads the whole file once, and refuses it unless every byte is as it was written. */
export async function openArchive(path: string, secret: string): Promise<Archive> {
  const damaged = new StartupError(`${path} is damaged, or is not a Wardlight backup. Nothing was changed.`);
  const { start, tag, size } = await endsOf(path);
  const firstLine = start.subarray(0, start.indexOf('\n') + 1);
  let about: Header;
  try {
    about = header.parse(JSON.parse(firstLine.toString()));
  } catch {
    throw damaged;
  }
  if (about.formatVersion > FORMAT_VERSION)
    throw new StartupError('This backup was made by a newer Wardlight. Upgrade the program.');
  const { key, nonce, secretCheck } = keysFrom(secret, about.salt);
  if (secretCheck !== about.secretCheck) {
    throw new StartupError(
      'This is not the secret that the backup was made under, or the file is damaged. Nothing was changed.',
    );
  }
  if (size <= firstLine.length + TAG_BYTES) throw damaged;

  const unsealInto = (sink: Writable) =>
    pipeline(
      createReadStream(path, { start: firstLine.length, end: size - TAG_BYTES - 1 }),
      createDecipheriv('aes-256-gcm', key, nonce, { authTagLength: TAG_BYTES }).setAAD(firstLine).setAuthTag(tag),
      createGunzip(),
      sink,
    );
  await unsealInto(new Writable({ write: (_chunk, _encoding, next) => next() })).catch(() => {
    throw damaged;
  });

  return {
    header: about,
    async *lines() {
      const text = new PassThrough({ encoding: 'utf8' });
      const unsealing = unsealInto(text).catch(() => undefined);
      let rest = '';
      for await (const chunk of text as AsyncIterable<string>) {
        const lines = (rest + chunk).split('\n');
        rest = lines.pop() ?? '';
        yield* lines;
      }
      await unsealing;
    },
  };
}

async function endsOf(path: string) {
  const file = await open(path).catch((error: unknown) => {
    throw new StartupError(`Cannot read ${path} (${(error as NodeJS.ErrnoException).code}).`);
  });
  try {
    const stats = await file.stat();
    if (!stats.isFile()) throw new StartupError(`${path} is not a file.`);
    const read = async (length: number, position: number) =>
      (await file.read(Buffer.alloc(length), 0, length, position)).buffer;
    return {
      size: stats.size,
      start: await read(LONGEST_HEADER_BYTES, 0),
      tag: await read(TAG_BYTES, Math.max(0, stats.size - TAG_BYTES)),
    };
  } finally {
    await file.close();
  }
}
