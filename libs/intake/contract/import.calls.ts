import { z } from 'zod';
import { drugClass } from '#formulary/contract';
import { CLINICIANS, command, flag, instant, liveList, person } from '#kernel';
import { importEffect, importKind } from './import.events.js';

export const MAX_UPLOAD_BYTES = 100_000_000;

/** `row` is the number that a spreadsheet shows beside it. `column` is null when the whole row is at fault. */
const rejectedRow = z.object({ row: z.int(), column: z.string().nullable(), reason: z.string() });
export type RejectedRow = z.infer<typeof rejectedRow>;

const understoodRow = z.looseObject({ matchedDrug: z.string().nullable(), drugClass: drugClass.nullable() });

export const uploadFile = command({
  path: '/api/imports/:kind',
  summary: 'Upload a CSV, TSV or xlsx file of patient data',
  access: { anyOf: ['wardListManager'] },
  file: { maxBytes: MAX_UPLOAD_BYTES },
  input: z.object({
    kind: importKind,
    wait: flag.describe('Answer only once the rows can be read'),
    dryRun: flag.describe('Record nothing, and show each row as it was understood'),
    monthFirst: flag.describe('Read 03/04/2027 as March 4'),
    confirm: flag.describe('Apply a ward list even though it leaves out most of a ward'),
  }),
  output: z.object({
    id: z.uuid().optional(),
    position: z.string().optional(),
    accepted: z.int(),
    rejected: z.array(rejectedRow),
    unmatchedDrugs: z.array(z.string()),
    /** Those of `unmatchedDrugs` that look like antimicrobials. */
    suspectDrugs: z.array(z.string()),
    ignoredColumns: z.array(z.string()),
    /** Each ward that the file covers, with how many patients it lists there and how many it leaves out. */
    wards: z.array(z.object({ ward: z.string(), listed: z.int(), leaving: z.int(), needsConfirming: z.boolean() })),
    rows: z.array(understoodRow).optional(),
  }),
});

export const importSummary = z.object({
  id: z.uuid(),
  kind: importKind,
  status: z.enum(['waiting', 'applied', 'failed']),
  uploadedBy: person,
  uploadedAt: instant,
  acceptedRows: z.int(),
  rejectedRows: z.int(),
  effect: importEffect.nullable(),
  failure: z.string().nullable(),
});
export type ImportSummary = z.infer<typeof importSummary>;

export const recentImports = liveList({ name: 'imports', access: { anyOf: ['wardListManager'] }, row: importSummary });

const arrival = z.object({ id: z.literal('latest'), at: instant });
export type Arrival = z.infer<typeof arrival>;

/** When patient data last arrived from any source: one row, or none if it never has. */
export const lastArrival = liveList({ name: 'last-arrival', access: { anyOf: CLINICIANS }, row: arrival });
