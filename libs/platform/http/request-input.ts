import { promisify } from 'node:util';
import express, { type Request, type Response } from 'express';
import { z } from 'zod';
import { HEADERS, Refusal, hasJsonBody, invalidInput, type CallContract } from '#kernel';
import type { Visitor } from './call.js';

const MAX_JSON_BYTES = 1_000_000;
const MAX_FAULTS_NAMED = 20;

const jsonParser = (limit: number) => promisify(express.json({ limit, type: () => true }));
const parseUsualJson = jsonParser(MAX_JSON_BYTES);
const parseForm = promisify(express.urlencoded({ limit: MAX_JSON_BYTES }));

const tooLarge = (maxBytes: number) =>
  new Refusal('TOO_LARGE', `This is larger than the limit of ${maxBytes / 1e6} MB. Send it in smaller parts.`, 413);

const unreadable = () => new Refusal('UNREADABLE_BODY', 'Send the body as one JSON object, in UTF-8.', 400);

const headerSchema = z.object({
  [HEADERS.idempotencyKey]: z.string().min(1).max(200).optional(),
  [HEADERS.ifMatch]: z
    .string()
    .regex(/^(\*|(W\/)?"?\d{1,9}"?)$/, 'Send the version that you saw, such as "3"')
    .transform((tag) => (tag === '*' ? undefined : Number(tag.replace(/\D/g, ''))))
    .optional(),
  [HEADERS.minPosition]: z
    .string()
    .regex(/^\d{1,19}$/, 'Send the position that a command answered with')
    .transform(BigInt)
    .optional(),
});

function check<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, MAX_FAULTS_NAMED);
  throw invalidInput(faults.map(({ path, message }) => ({ field: path.join('.'), message })));
}

export const readHeaders = (request: Request) => check(headerSchema, request.headers);

export const readVisitor = (request: Request): Visitor => ({
  address: request.ip ?? '',
  host: request.headers.host ? request.host : '',
  browser: (request.headers['user-agent'] ?? '').slice(0, 300),
  deviceId: request.get(HEADERS.deviceId),
});

export async function readInput(contract: CallContract, request: Request, response: Response) {
  const fields = hasJsonBody(contract) ? await readBody(contract, request, response) : request.query;
  return check(contract.input, { ...fields, ...request.params });
}

async function readBody({ form, maxJsonBytes }: CallContract, request: Request, response: Response): Promise<object> {
  const parseJson = maxJsonBytes ? jsonParser(maxJsonBytes) : parseUsualJson;
  const parse = form && request.is('urlencoded') ? parseForm : parseJson;
  await parse(request, response).catch((error: unknown) => {
    throw (error as { status?: number }).status === 413 ? tooLarge(maxJsonBytes ?? MAX_JSON_BYTES) : unreadable();
  });
  if (Array.isArray(request.body)) throw unreadable();
  return (request.body as object | undefined) ?? {};
}

export async function* readFile(request: Request, maxBytes: number): AsyncIterable<Buffer> {
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge(maxBytes);
  let length = 0;
  // The connection must outlive a refusal, or the sender would never hear it.
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > maxBytes) throw tooLarge(maxBytes);
    yield chunk;
  }
}
