import { z } from 'zod';
import type { Access } from './access.js';

export const HEADERS = {
  state: 'x-state',
  mobileToken: 'x-mobile-authorization',
  deviceId: 'x-device-id',
  patientToken: 'x-patient-authorization',
  idempotencyKey: 'idempotency-key',
  ifMatch: 'if-match',
  /** Sent with a read: wait until the read models hold the command that answered with this position. */
  minPosition: 'x-min-position',
  /** Set on the answer to a read whose read models have stopped or fallen behind. */
  stale: 'x-stale',
} as const;

/** What a command answers with. */
export const recorded = z.object({ id: z.uuid(), version: z.int(), position: z.string() });
export type Recorded = z.infer<typeof recorded>;

/** The output of a call that answers with a file, and not with JSON. */
export const download = z.object({
  /** Never a patient's name or number. */
  name: z.string(),
  type: z.string(),
  content: z.custom<Uint8Array | AsyncIterable<Uint8Array>>(),
  /** The patients that the file shows. They go into the access record. */
  patientIds: z.array(z.uuid()).optional(),
});
export type Download = z.infer<typeof download>;

/** The output of a call that sends a browser on to another of our pages. */
export const redirection = z.object({ location: z.string().regex(/^\/\w/) });

export const noInput = z.object({});

/** One HTTP call. Validation, OpenAPI, the access record and the React hooks all come from it. */
export interface CallContract<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> {
  readonly kind: 'command' | 'query';
  readonly method: 'GET' | 'POST';
  /** `:name` segments are filled from the input field of that name. */
  readonly path: string;
  readonly summary: string;
  readonly access: Access;
  /** The call uploads or feeds. These are all that an API token may do as a `wardListManager`. */
  readonly forSenders?: true;
  /** A query that no API token may make, whatever its scopes. */
  readonly forPeopleOnly?: true;
  /** For a public call whose controller checks the caller itself: what it asks for. */
  readonly provenBy?: string;
  readonly input: Input;
  /** If it is optional, an answer of undefined is sent as 204. */
  readonly output: Output;
  /** For a JSON body that may be larger than most. */
  readonly maxJsonBytes?: number;
  /** The body may also be a browser's form post. */
  readonly form?: boolean;
  /** The body is a file of at most this size, and the input comes from the address. */
  readonly file?: { readonly maxBytes: number };
  /** For a command: the only queries that a screen need read again after it. Left out, it reads them all. */
  readonly makesStale?: readonly Pick<CallContract, 'path'>[];
  /** The ids of the patients that an answer shows. Such a query goes into the access record even if it shows none. */
  patientsShown?(output: z.output<Output>): string[];
  /** What was asked for, as the access record words it, in place of the summary. Never anything personal. */
  notedAs?(input: z.output<Input>): string;
}

export type InputOf<C extends CallContract> = z.output<C['input']>;
export type OutputOf<C extends CallContract> = z.output<C['output']>;

type Declared<Input extends z.ZodObject, Output extends z.ZodType> = Omit<
  CallContract<Input, Output>,
  'kind' | 'method'
>;

export function command<Input extends z.ZodObject, Output extends z.ZodType>(
  call: Declared<Input, Output>,
): CallContract<Input, Output> {
  return { kind: 'command', method: 'POST', ...call };
}

/** A query whose input could name a patient uses POST, which keeps the input out of addresses and proxy logs. */
export function query<Input extends z.ZodObject, Output extends z.ZodType>(
  call: Declared<Input, Output> & { method?: 'POST' },
): CallContract<Input, Output> {
  return { kind: 'query', method: 'GET', ...call };
}

/** Where each input field travels: in the path, the query string or the JSON body. */
export function placeInput(call: CallContract, input: Record<string, unknown>): { url: string; body?: string } {
  const rest = new Map(Object.entries(input).filter(([, value]) => value !== undefined));
  const path = call.path.replace(/:(\w+)/g, (_, name: string) => {
    const value = String(rest.get(name));
    rest.delete(name);
    return encodeURIComponent(value);
  });
  if (hasJsonBody(call)) return { url: path, body: JSON.stringify(Object.fromEntries(rest)) };
  const search = new URLSearchParams([...rest].map(([name, value]): [string, string] => [name, String(value)]));
  return { url: rest.size > 0 ? `${path}?${search.toString()}` : path };
}

export const hasJsonBody = (call: CallContract) => call.method === 'POST' && !call.file;

/** A call that can answer either way has the output `z.union([download, …])`. */
export const offersDownload = ({ output }: CallContract) =>
  output === download || (output instanceof z.ZodUnion && output.options.includes(download));
