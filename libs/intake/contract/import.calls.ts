import { z } from 'zod';
import { drugClass } from '#formulary/contract';
import { UPLOADERS, command, flag, id, instant, liveList, person, query, recorded, text } from '#kernel';
import { mappedColumn, rejectedRow } from '#kernel/tables';
import { importEffect, importKind, importLabel } from './import.events.js';

export const MAX_UPLOAD_BYTES = 100_000_000;
export const MAX_UPLOAD_ROWS = 1_000_000;
/** An answer lists at most this many rows, refused rows and drug texts. */
export const MAX_LISTED = 20_000;

/** `{"tr_DESC": "drug", "ward": null}` */
const mapping = text(8000)
  .transform((json, { issues }) => {
    try {
      const chosen = z.record(text(100), text(40).nullable()).parse(JSON.parse(json));
      return Object.entries(chosen).map(([header, column]) => ({ header, column }));
    } catch {
      issues.push({ code: 'custom', input: json, message: 'Write it as JSON, such as {"tr_DESC":"drug"}' });
      return z.NEVER;
    }
  })
  .optional()
  .describe("JSON that gives the column, or null, for some of the file's headers. It is remembered.");

const sheet = text(100).optional().describe('The sheet to read, in a workbook that has several');
const understoodRow = z.looseObject({ matchedDrug: z.string().nullable(), drugClass: drugClass.nullable() });

export const uploadFile = command({
  path: '/api/imports/:kind',
  summary: 'Upload a CSV, TSV or xlsx file of patient data',
  access: UPLOADERS,
  forSenders: true,
  file: { maxBytes: MAX_UPLOAD_BYTES },
  input: z.object({
    kind: importKind,
    wait: flag.describe('Answer only once the rows can be read'),
    dryRun: flag.describe('Record nothing, and show each row as it was understood'),
    show: z.coerce.number().int().min(0).max(MAX_LISTED).default(MAX_LISTED).describe('How many rows a dry run shows'),
    monthFirst: flag.describe('Read 03/04/2027 as March 4'),
    decimalComma: z.union([z.boolean(), z.stringbool()]).optional().describe('Whether 1,125 is a little over one'),
    confirm: flag.describe('Apply a ward list even though it seems old, or leaves out most of a ward'),
    mapping,
    sheet,
    fileName: text(255).optional().describe('Shown in the history of uploads'),
  }),
  output: z.object({
    id: z.uuid().optional(),
    position: z.string().optional(),
    accepted: z.int(),
    rejected: z.array(rejectedRow),
    rejectedCount: z.int(),
    /** In a cultures file: texts that name no known organism, or only a known genus; and specimens that are not known. */
    unreadOrganisms: z.array(z.string()).optional(),
    unreadSpecimens: z.array(z.string()).optional(),
    unmatchedDrugs: z.array(z.string()),
    /** Those of `unmatchedDrugs` that look like antimicrobials. */
    suspectDrugs: z.array(z.string()),
    ignoredColumns: z.array(z.string()),
    /** Wards that the health service has not heard of, and that the file would create. */
    newWards: z.array(z.string()),
    patients: z.int(),
    /** Each ward that a ward list covers, with how many patients it lists there and how many it leaves out. */
    wards: z.array(z.object({ ward: z.string(), listed: z.int(), leaving: z.int(), needsConfirming: z.boolean() })),
    /** A ward list that seems older than the last one. */
    seemsOld: z.boolean(),
    /** In a dry run of a small enough file: how many of the patients it would add, and how many change. */
    changes: z.object({ added: z.int(), changed: z.int() }).optional(),
    rows: z.array(understoodRow).optional(),
  }),
});

export const readColumns = command({
  path: '/api/imports/:kind/columns',
  summary: "A file's headers, each with the column that it would be read as. It records nothing.",
  access: UPLOADERS,
  forSenders: true,
  file: { maxBytes: MAX_UPLOAD_BYTES },
  input: z.object({ kind: importKind, mapping, sheet }),
  output: z.object({ columns: z.array(mappedColumn) }),
});

export const withdrawImport = command({
  path: '/api/imports/:id/withdrawal',
  summary: 'Take back all that an upload recorded',
  access: UPLOADERS,
  input: z.object({ id }),
  output: recorded,
});

export const importSummary = z.object({
  id: z.uuid(),
  kind: importKind,
  status: z.enum(['waiting', 'applied', 'failed', 'withdrawing', 'withdrawn']),
  uploadedBy: person,
  uploadedAt: instant,
  /** Uploads from format 1 have none. */
  label: importLabel.optional(),
  acceptedRows: z.int(),
  rejectedRows: z.int(),
  /** From 0 to 1. */
  fractionDone: z.number(),
  effect: importEffect.nullable(),
  failure: z.string().nullable(),
  withdrawal: z.object({ by: person, at: instant }).nullable(),
});
export type ImportSummary = z.infer<typeof importSummary>;

export const IMPORTS_PER_PAGE = 20;

export const recentImports = liveList({ name: 'imports', access: UPLOADERS, row: importSummary });

export const listImports = query({
  path: '/api/imports',
  summary: `The history of uploads, newest first and ${IMPORTS_PER_PAGE} at a time`,
  access: UPLOADERS,
  forSenders: true,
  input: z.object({ before: instant.optional() }),
  output: z.object({ imports: z.array(importSummary) }),
});
