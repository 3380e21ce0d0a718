import { z } from 'zod';
import { FORMULARY_EDITORS, command, download, flag, query, recorded, text } from '#kernel';
import { tableName } from './reference-tables.js';

export const MAX_REFERENCE_BYTES = 10_000_000;

/** The revision of the row that the editor saw: null for a new row. Left out, the row is replaced whatever it holds. */
const revision = z.int().min(0).nullable().optional();

export const listReferenceRows = query({
  path: '/api/reference/:table',
  summary: 'The rows of a reference table. A row that is still the starter data has revision 0.',
  access: 'signedIn',
  input: z.object({ table: tableName }),
  output: z.object({ rows: z.array(z.looseObject({ key: z.string(), revision: z.int() })) }),
});

export const saveReferenceRow = command({
  path: '/api/reference/:table/rows',
  summary: 'Add or change a row. Fields go beside the revision, as JSON or as the text of a cell; others are kept.',
  access: FORMULARY_EDITORS,
  input: z.looseObject({ table: tableName, revision }),
  output: recorded,
});

export const removeReferenceRow = command({
  path: '/api/reference/:table/removal',
  summary: 'Remove a row',
  access: FORMULARY_EDITORS,
  input: z.object({ table: tableName, key: text(700), revision }),
  output: recorded,
});

export const importReferenceRows = command({
  path: '/api/reference/:table/import',
  summary: 'Add or change rows from a CSV or xlsx file. One bad row refuses the whole file.',
  access: FORMULARY_EDITORS,
  file: { maxBytes: MAX_REFERENCE_BYTES },
  input: z.object({ table: tableName, dryRun: flag }),
  output: recorded.partial().extend({
    added: z.int(),
    changed: z.int(),
    unchanged: z.int(),
    ignoredColumns: z.array(z.string()),
  }),
});

export const exportReferenceRows = query({
  path: '/api/reference/:table/export',
  summary: 'A reference table as a CSV file that can be imported again',
  access: 'signedIn',
  input: z.object({ table: tableName }),
  output: download,
});

export const reviewDrugTexts = command({
  path: '/api/drug-matches',
  summary: 'Say which drugs some texts name. With no drugs, they are not of interest.',
  access: FORMULARY_EDITORS,
  input: z.object({
    texts: z.array(text(500)).min(1, 'Choose a text').max(1000, 'Choose at most 1,000 texts'),
    drugs: z.array(text(100)).max(10),
    notTherapy: z.boolean().default(false),
    /** Refuses them all if someone has reviewed one already. */
    onlyUnreviewed: z.boolean().default(false),
  }),
  output: recorded,
});
