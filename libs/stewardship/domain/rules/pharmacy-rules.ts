import { plural } from '#kernel';
import { PHARMACY_TASKS } from '#stewardship/contract';
import type { Picture } from '../picture/picture.js';
import { allergyConflict } from './allergy-rules.js';
import { found, lacks, lacksReading, namesOf, rule, whenKidneysUnder } from './rule.js';

const tasksIn = ({ chart }: Picture) => chart.tasks ?? [];
const lacksAdmission = () => lacks('the time of admission is not recorded');

export const PHARMACY_RULES = [
  rule({
    ...{ id: 'reconciliationDue', title: 'Reconciliation due', weight: 50, reason: 'reconcileDiscrepancy', hintID: 40 },
    concern: 'other',
    thresholds: { hours: [24, 'Hours from admission'] },
    check(picture, { hours }) {
      const { inSince, chart } = picture;
      if (tasksIn(picture).some(({ task, done }) => task === 'reconciliation' && done)) return [];
      if (inSince && picture.hoursSince(inSince) >= hours) {
        return found(`in hospital since ${picture.on(inSince)}, with no medicines reconciliation`);
      }
      return chart.patient.placement?.admitted ? [] : lacksAdmission();
    },
  }),
  rule({
    ...{ id: 'medicationReviewDue', title: 'Review due', weight: 25, reason: 'other', hintID: 42 },
    concern: 'other',
    thresholds: { days: [3, 'Days between reviews'] },
    check(picture, { days }) {
      const { inSince, chart } = picture;
      const done = tasksIn(picture).flatMap((task) => task.done?.at ?? []);
      const last = [...done, chart.review?.at ?? ''].sort().at(-1);
      const since = last ? { at: last, hasTime: true } : inSince;
      if (!since) return lacksAdmission();
      const planned = last === chart.review?.at ? chart.review?.nextDueAt : null;
      const isDue = planned ? planned <= picture.moment.now : picture.hoursSince(since) >= days * 24;
      return isDue ? found(`no pharmacist's review since ${last ? '' : 'admission on '}${picture.on(since)}`) : [];
    },
  }),
  rule({
    ...{ id: 'taskWaiting', title: 'Task waiting', weight: 70, reason: 'other', hintID: null, thresholds: {} },
    concern: 'other',
    check: (picture) =>
      tasksIn(picture).flatMap(({ task, done, recordedAt }) =>
        done ? [] : found(`"${PHARMACY_TASKS[task]}" was raised at ${picture.at(recordedAt)}`),
      ),
  }),
  rule({
    ...{ id: 'highRiskMedicine', title: 'High-risk medicine', weight: 30, reason: 'other', hintID: 42, thresholds: {} },
    concern: 'other',
    check(picture) {
      const risky = picture.therapies.filter(({ drug }) => drug.drugClass !== null && drug.watched);
      return risky.length > 0 ? found(`on ${namesOf(risky)}`, risky[0]) : lacksReading(picture);
    },
  }),
  rule({
    ...{ id: 'manyMedicines', title: 'Many medicines', weight: 20, reason: 'cease', hintID: 42 },
    concern: 'other',
    thresholds: { count: [10, 'Medicines, at least'] },
    check(picture, { count }) {
      const total = picture.therapies.length + picture.textsThat(({ drugs }) => drugs.length === 0).length;
      if (total === 0) return lacks('no medicines have been received');
      return total >= count ? found(`${plural(total, 'medicine')} charted`) : [];
    },
  }),
  rule({
    ...{ id: 'poorKidneys', title: 'Poor kidney function', weight: 45, reason: 'doseIncorrect', hintID: 42 },
    concern: 'other',
    thresholds: { mlMin: [30, 'Kidney function under (mL/min)'] },
    check: (picture, { mlMin }) =>
      whenKidneysUnder(picture, mlMin, (kidneys) => found(kidneys.replace(/^(?!the )/, 'the '))),
  }),
  rule({
    ...{ id: 'allergiesUnknown', title: 'Allergies not recorded', weight: 35, reason: 'allergyMismatch', hintID: 41 },
    concern: 'other',
    thresholds: {},
    check: ({ chart }) => (chart.patient.allergies ? [] : found('nobody has recorded whether there are allergies')),
  }),
  allergyConflict('medicineAllergy', 'general', 'allergyMismatch'),
];
