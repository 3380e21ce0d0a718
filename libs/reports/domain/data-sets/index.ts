import type { Privilege } from '#kernel';
import type { DataSet } from '../engine/index.js';
import { urgentAlerts } from './alerts.js';
import { antimicrobialUse, surveillanceUse } from './antimicrobial-use.js';
import { approvals, restrictedUse } from './approvals.js';
import { assessments } from './assessments.js';
import { consultations, stateUse, treatments } from './consultations.js';
import { antimicrobialCost, savings } from './cost.js';
import { courses } from './courses.js';
import { empiricCover } from './empiric-cover.js';
import { interventions, reviews } from './interventions.js';
import { ipus } from './ipus.js';
import { isolates, resistantStrains, susceptibilities } from './isolates.js';
import { opioidUse } from './opioid-use.js';
import { aureusChecklist, infections, labelsRemoved } from './outcomes.js';
import { pharmacyCover, pharmacyTasks } from './pharmacy.js';
import * as prescribing from './prescribing.js';
import { admissions, discharges, occupancy } from './stays.js';
import { vteAssessments, vteCover } from './vte.js';

export type { Admission } from '../facts/ward-care.js';
export { alertFactsOf } from './alerts.js';
export { SAVING_REASONS } from './cost.js';
export { approvalFactOf } from './approvals.js';
export { SCORE_FIELDS, assessmentFactOf, scoreMeasure } from './assessments.js';
export { consultationFactOf } from './consultations.js';
export { interventionFactOf, reviewFactOf } from './interventions.js';
export { ipuFactOf } from './ipus.js';
export type { IpuFact } from '../facts/ipus.js';
export { taskFactOf } from './pharmacy.js';
export { vteFactOf } from './vte.js';

/** The fixed vocabulary. Saved reports hold these names, so none can be changed or removed. */
export const DATA_SETS = {
  antimicrobialUse,
  courses,
  restrictedUse,
  approvals,
  assessments,
  isolates,
  susceptibilities,
  opioidUse,
  resistantStrains,
  empiricCover,
  interventions,
  reviews,
  vteCover,
  vteAssessments,
  pharmacyCover,
  pharmacyTasks,
  ipus,
  admissions,
  discharges,
  occupancy,
  consultations,
  treatments,
  stateUse,
  ...prescribing,
  surveillanceUse,
  antimicrobialCost,
  savings,
  infections,
  aureusChecklist,
  urgentAlerts,
  labelsRemoved,
} satisfies Record<string, DataSet>;

/** Those whose totals someone with these flags may read. Every total is counted through this. */
export const dataSetsFor = (held: readonly Privilege[], isToken: boolean): Record<string, DataSet> =>
  Object.fromEntries(
    Object.entries<DataSet>(DATA_SETS).flatMap(([id, all]) => {
      const isExact = [...all.seenBy, ...(all.countedBy ?? [])].some((flag) => held.includes(flag));
      const own = isExact || all.forOthers === undefined ? all : all.forOthers;
      return own && !(isToken && own.isForPeople) ? [[id, own]] : [];
    }),
  );
