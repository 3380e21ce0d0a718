import { z } from 'zod';
import {
  DRUG_INFO_STAFF,
  PUBLISHERS,
  command,
  download,
  flag,
  instant,
  noInput,
  person,
  query,
  recorded,
  text,
} from '#kernel';
import { neonateEntry, storedNeonateEntry } from './neonate.events.js';

/** The table's version when the line was last entered. Edits and sign-offs name the one that they saw. */
const revision = z.int({ error: 'Send the revision that you saw' }).min(0).max(1e9);

const tableLine = storedNeonateEntry.extend({ revision, signOffs: z.array(z.object({ by: person, at: instant })) });
export type NeonateLine = z.infer<typeof tableLine>;

const neonateTable = z.object({ version: z.int(), changedAt: instant.nullable(), lines: z.array(tableLine) });
export type NeonateTable = z.infer<typeof neonateTable>;

export const getNeonateTable = query({
  path: '/api/neonate-doses',
  summary: "This health service's neonatal dose table, drafts included",
  access: 'signedIn',
  input: noInput,
  output: neonateTable,
});

export const enterNeonateDose = command({
  path: '/api/neonate-doses',
  summary: 'Add a line (revision 0) or change one. It then needs signing off again.',
  access: DRUG_INFO_STAFF,
  input: neonateEntry.extend({ revision }),
  output: recorded,
});

export const signOffNeonateDose = command({
  path: '/api/neonate-doses/:drugID/sign-off',
  summary: 'Sign off a line. It is used once two people have.',
  access: PUBLISHERS,
  input: z.object({ drugID: text(60), revision }),
  output: recorded,
});

export const removeNeonateDose = command({
  path: '/api/neonate-doses/:drugID/removal',
  summary: 'Remove a line',
  access: DRUG_INFO_STAFF,
  input: z.object({ drugID: text(60), revision }),
  output: recorded,
});

export const addStarterNeonateDoses = command({
  path: '/api/neonate-doses/starter',
  summary: 'Add, as drafts, the starter lines that the table lacks',
  access: DRUG_INFO_STAFF,
  input: noInput,
  output: recorded,
});

export const importNeonateDoses = command({
  path: '/api/neonate-doses/import',
  summary: 'Add or change lines from a CSV, TSV or xlsx file. One bad row refuses the whole file.',
  access: DRUG_INFO_STAFF,
  file: { maxBytes: 2_000_000 },
  input: z.object({ dryRun: flag }),
  output: z.object({ position: z.string().optional(), changed: z.array(storedNeonateEntry), unchanged: z.int() }),
});

export const exportNeonateDoses = query({
  path: '/api/neonate-doses/export',
  summary: 'The table as a CSV file that can be imported',
  access: DRUG_INFO_STAFF,
  input: noInput,
  output: download,
});

const between = (min: number, max: number, unit: string) => {
  const error = `Enter ${min} to ${max} ${unit}`;
  return z.number({ error }).min(min, error).max(max, error).nullish();
};

const weightError = ({ input }: { input: unknown }) =>
  typeof input === 'number' && input >= 300 && input <= 8000
    ? `This looks like grams. In kilograms it is ${input / 1000}`
    : 'Enter 0.3 to 8 kg';

export const baby = z.object({
  weightKg: z.number({ error: weightError }).min(0.3, { error: weightError }).max(8, { error: weightError }),
  gestationWeeks: between(21, 45, 'weeks'),
  ageDays: between(0, 180, 'days'),
});
export type Baby = z.infer<typeof baby>;

const range = z.object({ low: z.number(), high: z.number() });

const chartLine = z.object({
  entry: storedNeonateEntry,
  /** Why there is no dose, when there is none. */
  withheld: z.string().nullable(),
  dose: range.nullable(),
  /** As it can be drawn up. */
  volumeMl: range.nullable(),
  /** mL for each kg. */
  mLMultiplierLow: z.number().nullable(),
  mLMultiplierHigh: z.number().nullable(),
  cautions: z.array(z.string()),
});
export type ChartLine = z.infer<typeof chartLine>;

export const calculateNeonateDoses = query({
  method: 'POST',
  path: '/api/calculators/neonate',
  summary: "A baby's doses and volumes, from the signed-off lines of the table",
  access: 'signedIn',
  input: baby,
  output: z.object({
    value: z.number().describe('The weight that was used'),
    unit: z.literal('kg'),
    warnings: z.array(z.string()),
    tableVersion: z.int(),
    lines: z.array(chartLine),
  }),
});
