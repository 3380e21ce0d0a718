import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { StreamableFile } from '@nestjs/common';
import type { Request, Response } from 'express';
import { z } from 'zod';
import type { CallContract } from '#kernel';

interface Prepared {
  readonly schema: z.ZodType;
  readonly json: Buffer;
  gzipped?: Promise<Buffer>;
}

const answers = new WeakMap<object, Prepared>();

const compilations = new WeakMap<z.ZodType, z.ZodType>();

/** The same schema, several times quicker. It is compiled when first needed, which keeps start-up short. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  if (!compilations.has(schema)) compilations.set(schema, z.compile(schema));
  return compilations.get(schema) as Schema;
}

/**
 * For a large answer that is given many times. The function returned checks and writes it once. A handler may return
 * its result again and again, unaltered; each time is still guarded, and noted in the access record.
 */
export function preparerOf<Output extends object>(schema: z.ZodType<Output>): (result: Output) => Output {
  return (result) => {
    const output = compiled(schema).parse(result);
    answers.set(output, { schema, json: Buffer.from(JSON.stringify(output)) });
    return output;
  };
}

/** Undefined unless `result` was prepared with this call's own schema. */
export function preparedFor({ output }: CallContract, result: unknown): Prepared | undefined {
  const prepared = typeof result === 'object' && result !== null ? answers.get(result) : undefined;
  return prepared?.schema === output ? prepared : undefined;
}

export async function asBytes(prepared: Prepared, request: Request, response: Response): Promise<StreamableFile> {
  response.type('json').vary('Accept-Encoding');
  if (request.acceptsEncodings('gzip') !== 'gzip') return new StreamableFile(prepared.json);
  const gzipped = await (prepared.gzipped ??= promisify(gzip)(prepared.json, { level: 1, chunkSize: 1 << 20 }));
  response.setHeader('Content-Encoding', 'gzip');
  return new StreamableFile(gzipped);
}
