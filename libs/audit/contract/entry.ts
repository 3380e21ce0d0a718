import { z } from 'zod';
import { day, instant, keysOf, person } from '#kernel';

export const PAGE_SIZE = 50;

export const REPLAYABLE = {
  intervention: 'intervention',
  ipu: 'IPU',
  approval: 'approval code',
  carePlan: 'care plan',
  pathway: 'pathway',
  consultation: 'consultation',
  patient: 'patient',
};
export const replayableKind = z.enum(keysOf(REPLAYABLE), { error: 'This kind of record cannot be replayed' });
export type ReplayableKind = z.infer<typeof replayableKind>;

const record = z.object({ kind: replayableKind, id: z.uuid() });
export type RecordName = z.infer<typeof record>;

export const ordinal = z.coerce.number().int().positive();

/** Days in the health service's time zone, both included. */
export const period = z.object({ from: day.optional(), to: day.optional() });
export type Period = z.infer<typeof period>;

/** Null is no value. */
const change = z.object({ field: z.string(), before: z.string().nullable(), after: z.string().nullable() });
export type Change = z.infer<typeof change>;

const cause = z.object({ text: z.string(), record: record.nullable(), uploadId: z.uuid().nullable() });
export type Cause = z.infer<typeof cause>;

/** One event, as an auditor reads it. */
export const entry = z.object({
  ordinal: z.int(),
  at: instant,
  actor: person,
  type: z.string(),
  sentence: z.string(),
  changes: z.array(change),
  /** There were more than are listed. A case's JSON export holds the whole event. */
  changesAreCut: z.boolean(),
  cause: cause.nullable(),
  /** What the event belongs to, if that can be replayed. */
  record: record.nullable(),
  patientId: z.uuid().nullable(),
});
export type Entry = z.infer<typeof entry>;

/** The filters that were used, for the access record. Typed text is left out, since it could be a name. */
export function describeSearch(subject: string, filters: Record<string, unknown>, typed: string[] = []): string {
  const used = Object.entries(filters).flatMap(([name, value]) =>
    typeof value === 'string' ? [typed.includes(name) ? name : `${name} ${value}`] : [],
  );
  return used.length > 0 ? `${subject}, by ${used.join(', ')}` : subject;
}
