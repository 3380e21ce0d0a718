import { ASSESSORS, keysOf } from '#kernel';
import type { Conditions, ScoreDefinition } from '#reports/contract';
import {
  APPROPRIATENESS,
  APPROPRIATENESS_REASONS,
  COMPLIANCE,
  INDICATORS,
  perIndicator,
  type Appropriateness,
  type Indicator,
} from '#stewardship/contract';
import {
  by,
  byCode,
  byYesOrNo,
  count,
  dataSet,
  lookUp,
  rowOf,
  share,
  within,
  type Grouping,
  type Measure,
} from '../engine/index.js';
import type { AssessmentFact } from '../facts/assessments.js';
import type { Placing } from '../sources.js';

export function assessmentFactOf(state: Appropriateness, placing: Placing): AssessmentFact {
  const { patientId, score, compliance, reasons, isSurgicalProphylaxis, auditId } = state;
  return {
    day: placing.clock.day(Date.parse(state.recordedAt)),
    patientId,
    place: placing.placeOf(state),
    drug: placing.drugName(state.drug),
    score,
    compliance,
    reasons,
    isSurgicalProphylaxis,
    auditId,
    assessor: state.recordedBy.name,
    answers: perIndicator((name) => state[name]),
  };
}

type Assessment = AssessmentFact & { readonly audit?: string };

const GROUPINGS: Record<string, Grouping<Assessment>> = {
  score: by('Appropriateness', ({ score }) => APPROPRIATENESS[score], Object.values(APPROPRIATENESS)),
  compliance: byCode('Guideline compliance', COMPLIANCE, ({ compliance }) => compliance),
  reason: by('Reason', ({ reasons }) => reasons.map((reason) => APPROPRIATENESS_REASONS[reason])),
  drug: by('Drug', ({ drug }) => drug),
  prophylaxis: byYesOrNo('Surgical prophylaxis', ({ isSurgicalProphylaxis }) => isSurgicalProphylaxis),
  ...perIndicator((name) => byYesOrNo<Assessment>(INDICATORS[name].question, ({ answers }) => answers[name])),
  assessor: by('Assessor', ({ assessor }) => assessor),
  audit: by('Audit', ({ audit }) => audit ?? null),
};

export const SCORE_FIELDS = Object.keys(GROUPINGS);

export function scoreMeasure({ name, meaning, numerator, denominator }: ScoreDefinition): Measure<Assessment> {
  const fieldOf = (grouping: string) => lookUp(GROUPINGS, grouping, 'field');
  const meets = (all: Conditions) => (row: Assessment) =>
    all.every(({ grouping, anyOf }) => within([row], fieldOf(grouping), anyOf).length > 0);
  const inWords = (all: Conditions) =>
    all.map(({ grouping, anyOf }) => `"${fieldOf(grouping).label}" is ${anyOf.join(' or ')}`).join(', and ');
  const among = denominator.length > 0 ? `those where ${inWords(denominator)}` : 'all';
  const how = `${meaning}, as this health service defines it: assessments where ${inWords(numerator)}, of ${among}.`;
  return share(name, how, meets(numerator), 'assessments', meets(denominator));
}

const INDICATOR_NAMES: Record<Indicator, string> = {
  approvedUnderPolicy: 'Restricted drugs approved',
  reactionsRecorded: 'Adverse reactions fully recorded',
  indicationRecorded: 'Indication recorded',
  planRecorded: 'Duration, stop or review date recorded',
  reviewedInTwoDays: 'Reviewed within 48 hours',
  prophylaxisChoiceRight: 'Prophylaxis follows the guideline',
  prophylaxisDoseRight: 'Prophylactic dose right',
  prophylaxisTimingRight: 'Prophylaxis given in time',
  prophylaxisProlonged: 'Prophylaxis prolonged (lower is better)',
};

export const INDICATOR_MEASURES = ['concordant', ...keysOf(INDICATORS)];

export const assessments = dataSet<Assessment>({
  label: 'Appropriateness assessments',
  seenBy: ASSESSORS.anyOf,
  async load(sources, reading) {
    const [{ scores }, audits] = [await sources.settings(), await sources.auditLabels()];
    const { rows, days } = await sources.find('assessments', reading);
    return {
      days,
      rows: rows.map((row) => (row.auditId ? rowOf(row, { audit: audits.get(row.auditId) }) : row)),
      measures: Object.fromEntries(scores.map((score) => [score.name, scoreMeasure(score)])),
    };
  },
  groupings: GROUPINGS,
  columns: ['drug', 'score', 'compliance', 'reason', 'assessor'],
  measures: {
    assessments: count('Assessments', 'Prescriptions assessed in the period.'),
    appropriate: share(
      'Appropriate',
      'Scored 1 (optimal) or 2 (adequate), of those scored 1 to 4. A 5 (not assessable) is not in the denominator.',
      ({ score }) => score <= 2,
      'assessable',
      ({ score }) => score <= 4,
    ),
    concordant: share(
      '2a Follows a guideline',
      'Follows a national or local guideline, of those that follow one or fail to. Directed therapy, and prescriptions that have no guideline or are not assessable, are not in the denominator.',
      ({ compliance }) => compliance !== 'nonCompliant',
      'with a guideline',
      ({ compliance }) => compliance === 'national' || compliance === 'local' || compliance === 'nonCompliant',
    ),
    ...perIndicator((name) =>
      share<Assessment>(
        `${INDICATORS[name].indicator} ${INDICATOR_NAMES[name]}`,
        `"${INDICATORS[name].question}" was answered yes, of those answered yes or no.`,
        ({ answers }) => answers[name] === true,
        'answered',
        ({ answers }) => answers[name] !== null,
      ),
    ),
  },
  whyLeftOut: ({ score }) =>
    score === 5 ? 'Prescriptions that were not assessable: not in the appropriateness rate' : null,
});
