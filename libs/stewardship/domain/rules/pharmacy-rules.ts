import { plural } from '#kernel';
import { PHARMACY_TASKS } from '#stewardship/contract';
import type { ClinicalState } from '../clinical-state/clinical-state.js';
import { allergyConflict } from './allergy-rules.js';
import { found, lacks, lacksReading, namesOf, rule, whenKidneysUnder } from './rule.js';

const tasksIn = ({ chart }: ClinicalState) => chart.tasks ?? [];
const lacksAdmission = () => lacks('the time of admission is not recorded');

export const PHARMACY_RULES = [
  rule({
    id: 'reconciliationDue',
    title: 'Reconciliation due',
    weight: 50,
    reason: 'reconcileDiscrepancy',
    hintID: 40,
    concern: 'other',
    thresholds: { hours: [24, 'Hours from admission'] },
    check(clinical, { hours }) {
      const { inSince, chart } = clinical;
      if (tasksIn(clinical).some(({ task, done }) => task === 'reconciliation' && done)) return [];
      if (inSince && clinical.hoursSince(inSince) >= hours) {
        return found(`in hospital since ${clinical.on(inSince)}, with no medicines reconciliation`);
      }
      return chart.patient.placement?.admitted ? [] : lacksAdmission();
    },
  }),
  rule({
    id: 'medicationReviewDue',
    title: 'Review due',
    weight: 25,
    reason: 'other',
    hintID: 42,
    concern: 'other',
    thresholds: { days: [3, 'Days between reviews'] },
    check(clinical, { days }) {
      const { inSince, chart } = clinical;
      const done = tasksIn(clinical).flatMap((task) => task.done?.at ?? []);
      const last = [...done, chart.review?.at ?? ''].sort().at(-1);
      const since = last ? { at: last, hasTime: true } : inSince;
      if (!since) return lacksAdmission();
      const planned = last === chart.review?.at ? chart.review?.nextDueAt : null;
      const isDue = planned ? planned <= clinical.moment.now : clinical.hoursSince(since) >= days * 24;
      return isDue ? found(`no pharmacist's review since ${last ? '' : 'admission on '}${clinical.on(since)}`) : [];
    },
  }),
  rule({
    id: 'taskWaiting',
    title: 'Task waiting',
    weight: 70,
    reason: 'other',
    hintID: null,
    thresholds: {},
    concern: 'other',
    check: (clinical) =>
      tasksIn(clinical).flatMap(({ task, done, recordedAt }) =>
        done ? [] : found(`"${PHARMACY_TASKS[task]}" was raised at ${clinical.at(recordedAt)}`),
      ),
  }),
  rule({
    id: 'highRiskMedicine',
    title: 'High-risk medicine',
    weight: 30,
    reason: 'other',
    hintID: 42,
    thresholds: {},
    concern: 'other',
    check(clinical) {
      const risky = clinical.therapies.filter(({ drug }) => drug.drugClass !== null && drug.watched);
      return risky.length > 0 ? found(`on ${namesOf(risky)}`, risky[0]) : lacksReading(clinical);
    },
  }),
  rule({
    id: 'manyMedicines',
    title: 'Many medicines',
    weight: 20,
    reason: 'cease',
    hintID: 42,
    concern: 'other',
    thresholds: { count: [10, 'Medicines, at least'] },
    check(clinical, { count }) {
      const total = clinical.therapies.length + clinical.textsThat(({ drugs }) => drugs.length === 0).length;
      if (total === 0) return lacks('no medicines have been received');
      return total >= count ? found(`${plural(total, 'medicine')} charted`) : [];
    },
  }),
  rule({
    id: 'poorKidneys',
    title: 'Poor kidney function',
    weight: 45,
    reason: 'doseIncorrect',
    hintID: 42,
    concern: 'other',
    thresholds: { mlMin: [30, 'Kidney function under (mL/min)'] },
    check: (clinical, { mlMin }) =>
      whenKidneysUnder(clinical, mlMin, (kidneys) => found(kidneys.replace(/^(?!the )/, 'the '))),
  }),
  rule({
    id: 'allergiesUnknown',
    title: 'Allergies not recorded',
    weight: 35,
    reason: 'allergyMismatch',
    hintID: 41,
    concern: 'other',
    thresholds: {},
    check: ({ chart }) => (chart.patient.allergies ? [] : found('nobody has recorded whether there are allergies')),
  }),
  allergyConflict('medicineAllergy', 'general', 'allergyMismatch'),
];
