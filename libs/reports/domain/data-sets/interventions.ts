import { HOUR_MS, type Day, type Instant, type Person } from '#kernel';
import {
  OUTCOMES,
  PROGRAMMES,
  REASONS,
  STEWARDS,
  type Intervention,
  type ProgrammeClass,
  type Review,
} from '#stewardship/contract';
import type { WardDay } from '../charts/index.js';
import {
  by,
  byBands,
  byCode,
  count,
  dataSet,
  each,
  inPeriod,
  median,
  parted,
  ratio,
  share,
  type DataSet,
  type Row,
} from '../engine/index.js';
import type { InterventionFact, OfProgramme, ReviewFact } from '../facts/interventions.js';
import type { Placing } from '../sources.js';
import { openToAll } from './small-counts.js';
import { bedDayTally } from './stays.js';

const PROGRAMME_NAMES: Record<ProgrammeClass, string> = {
  antimicrobial: 'Antimicrobial',
  antithrombotic: 'Antithrombotic',
  opioid: 'Opioid',
  general: 'Ward pharmacy',
};

const OF_A_PROGRAMME = {
  seenBy: STEWARDS.anyOf,
  flagsFor: ({ drugClass }: OfProgramme) => [PROGRAMMES[drugClass].team],
  groupings: {
    programme: byCode('Programme', PROGRAMME_NAMES, ({ drugClass }: OfProgramme) => drugClass),
    clinician: by<OfProgramme>('Recorded by', (row) => row.clinician),
    clinicianId: { ...by<OfProgramme>('Account', (row) => row.clinicianId), isHidden: true },
  },
};

export function interventionFactOf(
  state: Intervention,
  placing: Placing,
): InterventionFact & { prescriberId: string | null; actedOn: Day | null } {
  const { patientId, drugClass, drug, reason, rule, recordedAt, recordedBy, result, reviewedAt } = state;
  return {
    day: placing.clock.day(Date.parse(recordedAt)),
    patientId,
    place: placing.placeOf(state),
    clinicianId: recordedBy.id,
    clinician: recordedBy.name,
    drugClass,
    reason,
    isFromFlag: Boolean(rule),
    drug: drug && placing.drugName(drug),
    outcome: result?.outcome ?? null,
    prescriberId: state.prescriberId,
    actedOn: reviewedAt && placing.clock.day(Date.parse(reviewedAt)),
    hoursToReview: reviewedAt ? (Date.parse(reviewedAt) - Date.parse(recordedAt)) / HOUR_MS : null,
  };
}

const wasAnswered = ({ outcome }: InterventionFact) => outcome !== null && outcome !== 'noLongerRelevant';
const hoursToAnswer = (row: InterventionFact) => (wasAnswered(row) ? row.hoursToReview : null);

export const uptake = share<InterventionFact>(
  'Uptake',
  'Accepted in whole or in part, of those accepted or declined.',
  ({ outcome }) => outcome !== 'declined',
  'answered',
  wasAnswered,
);

const INTERVENTIONS: DataSet<InterventionFact, WardDay> = {
  ...OF_A_PROGRAMME,
  label: 'Interventions',
  async load(sources, reading) {
    if (!reading.measures.includes('interventionRate')) return sources.find('interventions', reading);
    const [from = sources.today] = await sources.days('interventions');
    const [found, wardDays] = await Promise.all([
      sources.find('interventions', reading),
      sources.find(
        'wardDays',
        parted(reading, (day) => day >= from),
      ),
    ]);
    return { ...found, base: inPeriod(wardDays.rows, { from, to: '9999-12-31' }) };
  },
  groupings: {
    ...OF_A_PROGRAMME.groupings,
    drug: by('Drug', ({ drug }) => drug),
    reason: by('Recommendation', ({ reason }) => REASONS[reason]),
    outcome: byCode('Outcome', { ...OUTCOMES, awaited: 'Awaited' }, ({ outcome }) => outcome ?? 'awaited'),
    prompt: by('Prompted by', ({ isFromFlag }) => (isFromFlag ? 'A flag' : 'The clinician')),
    wait: byBands(
      'Time until review',
      { 'Up to 4 hours': 4, '4 to 12 hours': 12, '12 to 24 hours': 24, '1 to 2 days': 48, 'Over 2 days': Infinity },
      hoursToAnswer,
    ),
  },
  columns: ['drug', 'reason', 'outcome', 'clinician'],
  measures: {
    interventions: count('Interventions', 'Recommendations recorded in the period, on the ward of that moment.'),
    interventionRate: ratio(
      'Interventions per 1,000 bed days',
      'Interventions over midnights in hospital, from the day of the first one on record.',
      {
        top: each(),
        base: bedDayTally,
        per: 1000,
        unit: 'per 1,000 bed days',
        outOf: 'bed days',
      },
    ),
    uptake,
    hoursToReview: median(
      'Median time until review',
      'From the recommendation until the prescriber acted or, if the chart does not show that, until the outcome was recorded.',
      hoursToAnswer,
      'hours',
      'answered',
    ),
    awaited: count('Awaiting an outcome', 'Interventions with no outcome yet.', ({ outcome }) => outcome === null),
  },
  whyLeftOut: (row) =>
    wasAnswered(row) ? null : 'Interventions that await an outcome or are no longer relevant: not in uptake',
};

export const interventions = openToAll(INTERVENTIONS, { named: ['programme', 'reason'], plain: ['wait'] });

export function reviewFactOf(
  review: Pick<Review, 'drugClass' | 'drugs' | 'site' | 'ward' | 'team'> & {
    patientId: string;
    recordedAt: Instant;
    by: Person;
  },
  { clock, placeOf }: Placing,
): ReviewFact {
  const { patientId, drugClass, drugs, recordedAt } = review;
  return {
    day: clock.day(Date.parse(recordedAt)),
    patientId,
    place: placeOf(review),
    drugClass,
    drugs,
    clinicianId: review.by.id,
    clinician: review.by.name,
  };
}

const REVIEWS: DataSet<ReviewFact> = {
  ...OF_A_PROGRAMME,
  label: 'Stewardship reviews',
  load: (sources, reading) => sources.find('reviews', reading),
  groupings: { ...OF_A_PROGRAMME.groupings, drug: by('Drug', ({ drugs }) => drugs) },
  columns: ['programme', 'drug', 'clinician'],
  measures: { reviews: count('Stewardship reviews', 'Each time that a team marked a patient as reviewed.') },
};

export const reviews = openToAll(REVIEWS, { named: ['programme'] });

const recordedByReader = <R extends Row & OfProgramme, Base extends Row>(all: DataSet<R, Base>) =>
  dataSet<R, Base>({
    ...all,
    async load(sources, reading) {
      const found = await all.load(sources, reading);
      return { ...found, rows: found.rows.filter(({ clinicianId }) => clinicianId === sources.readerId) };
    },
  });

/** What the reader recorded, which they may count exactly whatever their flags are now. */
export const OWN_WORK = { interventions: recordedByReader(INTERVENTIONS), reviews: recordedByReader(REVIEWS) };
