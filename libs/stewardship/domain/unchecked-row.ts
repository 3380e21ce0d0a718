import type { PatientBanner } from '#patients/contract';
import type { Flag, ListRow } from '#stewardship/contract';
import { rankOf } from './standing.js';

export const UNCHECKED_RULE = 'uncheckedChart';

const UNCHECKED: Flag = {
  key: UNCHECKED_RULE,
  rule: UNCHECKED_RULE,
  title: 'Chart not checked',
  concern: 'other',
  evidence:
    'A fault keeps Wardlight from reading this chart, so its medicines, results and flags are not shown, and its ward and allergies may be missing. Review the patient in your clinical system, and tell your administrator',
  drug: null,
  suggests: [],
  weight: 100,
  reason: 'other',
  hintID: null,
};

export const isUnchecked = ({ flags }: Pick<ListRow, 'flags'>) => flags[0]?.rule === UNCHECKED_RULE;

/** Stands for a patient whose row could not be worked out. Left off, they would look as if they needed nothing. */
export const uncheckedRowOf = (patient: PatientBanner): ListRow => ({
  id: patient.id,
  patientNumber: patient.number,
  ward: patient.placement?.ward ?? '',
  patient,
  standing: 'toSee',
  courses: [],
  flags: [UNCHECKED],
  gaps: [],
  disagreements: [],
  dismissed: [],
  cultures: [],
  reviewedIsolates: [],
  checklists: [],
  approvals: [],
  vte: null,
  tasks: [],
  added: null,
  handover: null,
  rank: rankOf('toSee', [UNCHECKED]),
  isUntreated: false,
  kidney: null,
  trends: [],
  morphine: null,
  claim: null,
  review: null,
  nextReviewAt: null,
  snooze: null,
  interventions: [],
});
