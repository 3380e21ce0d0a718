import { z } from 'zod';
import { day, instant, keysOf, type EventOf } from '#kernel';
import { mappedColumn } from '#kernel/tables';

export const IMPORT_KINDS = {
  'ward-list': 'Ward list',
  stays: 'Stays',
  orders: 'Orders',
  administrations: 'Doses given',
  results: 'Results',
  cultures: 'Cultures',
  dispensing: 'Dispensing',
  'bed-days': 'Bed days',
};

export const importKind = z.enum(keysOf(IMPORT_KINDS), { error: `Use one of ${keysOf(IMPORT_KINDS).join(', ')}` });
export type ImportKind = z.infer<typeof importKind>;

export const importEffect = z.object({ patients: z.int(), patientsChanged: z.int(), patientsLeft: z.int() });

/** How the uploader said that a file is to be read. */
const reading = z.object({
  monthFirst: z.boolean(),
  decimalComma: z.boolean().optional(),
  sheet: z.string().optional(),
  mapping: z.array(mappedColumn),
});

/** What tells one upload from another: the days and the first few wards that it covers. */
export const importLabel = z.object({
  fileName: z.string().nullable(),
  from: day.nullable(),
  to: day.nullable(),
  wards: z.array(z.string()),
  wardCount: z.int(),
});
export type ImportLabel = z.infer<typeof importLabel>;

const progress = z.object({
  /** A file is applied in parts, and after a crash goes on from the first that is not done. */
  partsDone: z.int(),
  parts: z.int(),
  effect: importEffect,
  /** Earlier uploads that already said some of what this one says. */
  repeats: z.array(z.uuid()),
});
export type ImportProgress = z.infer<typeof progress>;

// The refused rows are not kept here: their reasons quote the file.
export const importEvents = {
  ImportReceived: z.object({
    kind: importKind,
    fileId: z.uuid(),
    reading,
    label: importLabel.optional(),
    acceptedRows: z.int(),
    rejectedRows: z.int(),
    /** Of a ward list: the wards that it covers, by `wardKey`, and the latest time that it mentions. */
    wardKeys: z.array(z.string()),
    latestTime: instant.nullable(),
    /** Of a ward list: the same for another that says the same. */
    digest: z.string().optional(),
  }),
  ImportProgressed: progress,
  ImportApplied: progress,
  ImportFailed: z.object({ reason: z.string() }),
  ImportWithdrawn: z.object({}),
  ImportUndone: z.object({}),
};
export type ImportEvent = EventOf<typeof importEvents>;

const ward = z.object({ site: z.string().nullable(), ward: z.string() });
const month = ward.extend({ importId: z.uuid().nullable(), month: day });
const text = z.string().nullable();

export const figureEvents = {
  /** One ward's month, from one upload. */
  WardFiguresReported: month.extend({
    bedDays: z.number().nullable(),
    supplied: z.array(
      z.object({
        drugText: z.string(),
        strength: text,
        route: text,
        quantity: z.number(),
        /** Of the whole quantity, where the file gave one. */
        costDollars: z.number().optional(),
      }),
    ),
  }),
};
export type WardFigures = z.infer<typeof figureEvents.WardFiguresReported>;

export const wardCheckEvents = { WardConfirmed: ward };
