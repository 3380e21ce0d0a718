import { z } from 'zod';
import { trafficLight } from '#formulary/contract';
import { SLOW_PRESENCE_EVERY_MS, id, instant, liveList, noInput, presenceCall, query } from '#kernel';
import { chartOrder, clinicalTime, comparator, disagreement, patientBanner, test } from '#patients/contract';
import { approvalRecord } from './approval.calls.js';
import { vteAssessment } from './assessment.calls.js';
import { signature, stored } from './common.js';
import { checklist, cultureLine } from './cultures.js';
import { followedIntervention } from './intervention.calls.js';
import { reason } from './intervention.events.js';
import {
  PROGRAMMES,
  STEWARDS,
  perDrugClass,
  perProgramme,
  programmeClass,
  type Programme,
  type ProgrammeClass,
} from './programmes.js';
import { round } from './round.events.js';
import { taskRecord } from './task.js';

/** The active orders of one drug. */
export const course = z.object({
  drug: z.string(),
  /** At the patient's site. */
  trafficLight: trafficLight.nullable(),
  watched: z.boolean(),
  /** The first day is 1; 0 means that it has not started. Null when no order has a start. */
  dayOfTherapy: z.int().nullable(),
  orders: z.array(chartOrder),
});
export type Course = z.infer<typeof course>;

/** A flag of this weight or more ends a snooze. */
export const URGENT_WEIGHT = 80;

export const concern = z.enum([
  'infection',
  'cover',
  'dose',
  'interaction',
  'contraindication',
  'allergy',
  'toxicity',
  'monitoring',
  'omission',
  'unneeded',
  'narrower',
  'oral',
  'duration',
  'other',
]);
export type Concern = z.infer<typeof concern>;

export const flag = z.object({
  /** Changes when the evidence does. */
  key: z.string(),
  rule: z.string(),
  title: z.string(),
  concern,
  evidence: z.string(),
  drug: z.string().nullable(),
  suggests: z.array(z.string()).describe('Every drug that the evidence proposes'),
  weight: z.int(),
  /** What an intervention from this flag starts with. */
  reason,
  hintID: z.int().nullable(),
});
export type Flag = z.infer<typeof flag>;

/** Data that rules need and lack. */
const gap = z.object({ rules: z.array(z.string()), evidence: z.string() });
export type Gap = z.infer<typeof gap>;

/** From the latest creatinine. One that `isOld` counts as missing in rules. */
const kidney = z.object({
  creatinineUmolL: z.number(),
  taken: clinicalTime,
  isOld: z.boolean(),
  mlMin: z.number().nullable(),
  measure: z.enum(['CrCl', 'eGFR']),
});
export type Kidney = z.infer<typeof kidney>;

/** Oldest first. `comparator` and `taken` belong to the last value. */
const trend = z.object({ test, values: z.array(z.number()), comparator: comparator.nullable(), taken: clinicalTime });
export type Trend = z.infer<typeof trend>;

/** Milligrams of oral morphine a day. `incomplete` names what could not be counted. */
const morphineTotal = z.object({
  regularMg: z.number(),
  /** With every as-needed dose, and the top of every range. */
  possibleMg: z.number(),
  /** In the last 24 hours. Null when no dose is recorded. */
  givenMg: z.number().nullable(),
  incomplete: z.array(z.string()),
});
export type MorphineTotal = z.infer<typeof morphineTotal>;

export const STANDINGS = { toSee: 'To see', reviewed: 'Reviewed', snoozed: 'Snoozed' };

const listRow = round.pick({ claim: true, added: true, handover: true }).extend({
  /** The patient's id. */
  id: z.uuid(),
  patientNumber: z.string(),
  /** Empty for someone who has an approval code but is not on a ward. */
  ward: z.string(),
  patient: patientBanner,
  /** Higher is sooner. */
  rank: z.int(),
  standing: z.enum(['toSee', 'reviewed', 'snoozed']),
  /** Flagged or added by hand, with no drug of the list's class. The API gives these apart, as `untreated`. */
  isUntreated: z.boolean(),
  courses: z.array(course),
  /** Heaviest first. */
  flags: z.array(flag),
  gaps: z.array(gap),
  /** What sources tell differently, of the parts of the chart that this list reads. */
  disagreements: z.array(disagreement),
  dismissed: z.array(flag.extend({ ...signature.shape, why: z.string() })),
  kidney: kidney.nullable(),
  trends: z.array(trend),
  cultures: z.array(cultureLine),
  /** The flags on serious isolates that a review has ended. */
  reviewedIsolates: z.array(flag),
  checklists: z.array(checklist),
  morphine: morphineTotal.nullable(),
  /** `note` is this stay's latest, and `noted` says whose review it was part of. */
  review: signature.extend({ note: z.string().nullable(), noted: signature.nullable() }).nullable(),
  nextReviewAt: instant.nullable(),
  snooze: signature.extend({ until: instant.nullable() }).nullable(),
  // These are this stay's, newest first.
  approvals: z.array(approvalRecord),
  vte: vteAssessment.extend(stored).nullable(),
  tasks: z.array(taskRecord),
  interventions: z.array(followedIntervention),
});
export type ListRow = z.infer<typeof listRow>;

export type ListPart = 'main' | 'other';

function wardList({ slug, team, drugClass }: Programme, part: ListPart) {
  const name = part === 'main' ? slug : `${slug}-other`;
  const access = { anyOf: [team] };
  const which = `on ${part === 'main' ? 'a watched or flagged' : 'any other'} ${drugClass}`;
  return {
    drugClass,
    part,
    live: liveList({ name, access, row: listRow, patientShown: ({ id }) => id }),
    call: query({
      path: `/api/lists/${name}`,
      summary: `Inpatients ${drugClass === 'general' ? 'on any ward' : which}, those to see first at the top`,
      access,
      input: noInput,
      output: z.object({ rows: z.array(listRow), untreated: z.array(listRow) }),
      patientsShown: ({ rows, untreated }) => [...rows, ...untreated].map(({ id }) => id),
    }),
  };
}
export type WardList = ReturnType<typeof wardList>;

export const wardLists = perDrugClass((programme) => ({
  main: wardList(programme, 'main'),
  other: wardList(programme, 'other'),
}));

export const pharmacyList = wardList(PROGRAMMES.general, 'main');

export const listOf = (drugClass: ProgrammeClass, part: ListPart) =>
  drugClass === 'general' ? pharmacyList : wardLists[drugClass][part];

export const ALL_WARD_LISTS = [...Object.values(wardLists).flatMap(({ main, other }) => [main, other]), pharmacyList];

const onePatient = z.object({ drugClass: programmeClass, patientId: id });

export const getListRow = query({
  path: '/api/rounds/:drugClass/:patientId/row',
  summary: "One patient's row, and which of a team's lists it is on, if either",
  access: STEWARDS,
  input: onePatient,
  output: z.object({ part: z.enum(['main', 'other']).nullable(), row: listRow }),
  patientsShown: ({ row }) => [row.id],
});

const earlierNote = signature.extend({
  kind: z.enum(['review', 'handover', 'vte']),
  note: z.string().nullable(),
  /** Of a review. */
  nextDueAt: instant.optional(),
  vte: vteAssessment.pick({ risk: true, bleedingRisk: true, prophylaxis: true }).optional(),
});
export type EarlierNote = z.infer<typeof earlierNote>;

export const listEarlierNotes = query({
  path: '/api/rounds/:drugClass/:patientId/notes',
  summary:
    "A team's reviews and handover notes of a patient, with their VTE assessments, from every stay, newest first",
  access: STEWARDS,
  input: onePatient,
  output: z.object({ patientId: z.uuid(), notes: z.array(earlierNote) }),
  patientsShown: ({ patientId }) => [patientId],
});

/** `id` is a programme's class, and `at` the patient whose panel is open. */
export const listPresence = presenceCall('/api/lists/:id/presence', STEWARDS, SLOW_PRESENCE_EVERY_MS);

const viewer = z.object({ id: z.string(), userId: z.string(), name: z.string(), patientId: z.string() });
export type Viewer = z.infer<typeof viewer>;

/** A row for each window that has a patient's panel open. */
export const listViewers = perProgramme(({ slug, team }) =>
  liveList({ name: `${slug}-viewers`, access: { anyOf: [team] }, row: viewer }),
);
