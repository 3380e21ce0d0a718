import { z } from 'zod';
import { listing } from '#formulary/contract';
import { command, id, instant, query, recorded } from '#kernel';
import { patientBanner } from '#patients/contract';
import { STEWARDS, ownRule, ownRuleDraft, programmeClass, ruleSetting } from '#stewardship/contract';

export const BACKTEST_DAYS = 90;
export const BACKTEST_KEPT_DAYS = 7;
export const PATIENTS_PER_PAGE = 20;

const tuning = z.object({ kind: z.literal('tuning'), rule: ruleSetting });

const change = z.discriminatedUnion('kind', [
  tuning,
  z.object({ kind: z.literal('ownRule'), rule: ownRule }),
  z.object({ kind: z.literal('listing'), row: listing }),
]);
export type TriedChange = z.infer<typeof change>;

const backtest = z.object({ drugClass: programmeClass, change: change.nullable(), days: z.int() });
export type Backtest = z.infer<typeof backtest> & { readonly until: string };

// What it finds names patients, and is kept outside the log.
export const backtestEvents = { BacktestRequested: backtest, BacktestContinued: z.object({ daysDone: z.int() }) };

export const startBacktest = command({
  path: '/api/backtests',
  summary: "Replay a programme's past lists with a change and without. It saves no change, and needs that team's flag.",
  access: STEWARDS,
  input: z.object({
    drugClass: programmeClass,
    change: z
      .discriminatedUnion('kind', [
        tuning,
        z.object({ kind: z.literal('ownRule'), rule: ownRuleDraft.extend({ id: id.nullish() }) }),
        z.object({ kind: z.literal('listing'), row: z.looseObject({}).describe('As for saving a row of `listings`') }),
      ])
      .nullish(),
    days: z
      .int()
      .min(1, 'Use 1 day or more')
      .max(BACKTEST_DAYS, `Use at most ${BACKTEST_DAYS} days`)
      .default(BACKTEST_DAYS),
  }),
  output: recorded,
});

export const EFFECTS = { gained: 'Gained', lost: 'Lost', sooner: 'Flagged sooner', later: 'Flagged later' };
export type Effect = keyof typeof EFFECTS;

const listed = z.object({ patients: z.int(), flags: z.int(), urgent: z.int() });
/** The main list at one instant. */
const day = z.object({ at: instant, without: listed, with: listed });
export type BacktestDay = z.infer<typeof day>;

const affected = z.object({ patients: z.int(), withIntervention: z.int() });

const result = z.object({
  days: z.array(day),
  gained: affected,
  lost: affected,
  sooner: affected,
  later: affected,
  /** The mean over the flags of the rules that changed, among those that came both ways. Negative is later. */
  hoursSooner: z.number().nullable(),
  /** The median from a gained flag to the intervention that came anyway. Negative if that came first. */
  hoursBeforeIntervention: z.number().nullable(),
});
export type BacktestResult = z.infer<typeof result>;

export const getBacktest = query({
  path: '/api/backtests/:id',
  summary: `A back-test's progress and, once it is done, its totals. It is kept for ${BACKTEST_KEPT_DAYS} days.`,
  access: STEWARDS,
  input: z.object({ id }),
  output: z.object({ days: z.int(), daysDone: z.int(), result: result.nullable() }),
});

export const listBacktestPatients = query({
  path: '/api/backtests/:id/patients',
  summary: `The patients behind one of a back-test's totals, latest first and ${PATIENTS_PER_PAGE} at a time, with the evidence`,
  access: STEWARDS,
  input: z.object({
    id,
    effect: z.enum(['gained', 'lost', 'sooner', 'later']),
    page: z.coerce.number().int().min(0).max(10_000).default(0),
  }),
  output: z.object({
    total: z.int(),
    rows: z.array(
      z.object({
        patient: patientBanner,
        flag: z.string(),
        evidence: z.string(),
        /** When the flag was first on the list. */
        firstWith: instant.nullable(),
        firstWithout: instant.nullable(),
        interventionAt: instant.nullable(),
      }),
    ),
  }),
  patientsShown: ({ rows }) => rows.map(({ patient }) => patient.id),
});
