import { z } from 'zod';
import type { EventOf } from '#kernel';

export const importKind = z.enum(['ward-list'], { error: 'The only kind of upload is ward-list' });
export type ImportKind = z.infer<typeof importKind>;

export const importEffect = z.object({ patients: z.int(), patientsChanged: z.int(), patientsLeft: z.int() });
export type ImportEffect = z.infer<typeof importEffect>;

// The refused rows are not kept here: their reasons quote the file.
export const importEvents = {
  ImportReceived: z.object({
    kind: importKind,
    fileId: z.uuid(),
    monthFirst: z.boolean(),
    acceptedRows: z.int(),
    rejectedRows: z.int(),
  }),
  ImportApplied: importEffect,
  ImportFailed: z.object({ reason: z.string() }),
};
export type ImportEvent = EventOf<typeof importEvents>;
