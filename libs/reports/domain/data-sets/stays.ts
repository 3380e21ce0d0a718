import { addToDay, type Day } from '#kernel';
import type { StayFigures } from '../answers.js';
import { READMISSION_DAYS, type WardDay } from '../charts/index.js';
import {
  parted,
  rowOf,
  by,
  byBands,
  byYesOrNo,
  count,
  dataSet,
  each,
  median,
  ratio,
  samePatientDay,
} from '../engine/index.js';
import { eachRun, share, total, type Tally } from '../engine/index.js';

export const STAY_READERS = ['amsTeam', 'pharmacyTeam'] as const;

export const bedDayTally: Tally<WardDay> = ({ bedDays }) => bedDays || null;
const eachPatientDay = eachRun(samePatientDay);
/** A file of bed days knows no patients, and so no days present. */
export const dayPresentTally: Tally<WardDay> = (row, previous) =>
  row.patientId ? eachPatientDay(row, previous) : null;

const LENGTHS = {
  '1 to 2 days': 2,
  '3 to 5 days': 5,
  '6 to 10 days': 10,
  '11 to 20 days': 20,
  'Over 20 days': Infinity,
};

const groupings = {
  drug: by<StayFigures>('Antimicrobial', ({ drugs }) => (drugs.length > 0 ? drugs : 'None')),
  onAntimicrobials: byYesOrNo<StayFigures>('On an antimicrobial', ({ drugs }) => drugs.length > 0),
  planned: byYesOrNo<StayFigures>('Planned admission', ({ isPlanned }) => isPlanned),
};

export const admissions = dataSet<StayFigures>({
  label: 'Admissions',
  seenBy: STAY_READERS,
  isFed: true,
  load: async (sources, reading) => ({
    ...(await sources.find('stays', reading)),
    days: await sources.days('wardDays'),
  }),
  groupings,
  columns: ['drug', 'planned'],
  measures: {
    admissions: count('Admissions', 'Stays that began in the period. Stays of one patient that overlap are one.'),
    readmissions30: count(
      'Readmissions within 30 days',
      'Admissions, planned or not, within 30 calendar days of a discharge. A return within 7 hours is a transfer.',
      ({ isReadmission }) => isReadmission,
    ),
  },
  whyLeftOut: ({ ending, wasJoined }) =>
    ending === 'not recorded'
      ? 'Stays with no discharge before the next admission: counted only up to their last move'
      : wasJoined
        ? 'Admissions that overlapped another stay, and were joined to it'
        : null,
});

interface Discharge extends StayFigures {
  readonly followUp: 'complete' | 'too recent' | 'none';
}

function readmissionRate(label: string, how: string, test: (sequel: StayFigures['sequel']) => boolean) {
  const rule = `${how} Deaths, transfers and the last ${READMISSION_DAYS} days' discharges are not in the denominator.`;
  return share<Discharge>(
    label,
    rule,
    ({ sequel }) => test(sequel),
    'discharges',
    ({ followUp }) => followUp === 'complete',
  );
}

export const discharges = dataSet<Discharge>({
  label: 'Discharges',
  seenBy: STAY_READERS,
  isFed: true,
  async load(sources, reading) {
    const days = await sources.days('wardDays');
    // A return after the last day that the data reach would not be known of.
    const lastFollowed = addToDay(days.at(-1) ?? sources.today, { days: -READMISSION_DAYS });
    const isFollowed = (day: Day) => day <= lastFollowed;
    const rows = (await sources.find('discharges', parted(reading, isFollowed))).rows.map((row): Discharge => {
      const isIndex = row.ending === 'discharged' && row.sequel !== 'transfer';
      return rowOf(row, { followUp: !isIndex ? 'none' : isFollowed(row.day) ? 'complete' : 'too recent' } as const);
    });
    return { rows, days };
  },
  groupings: {
    ...groupings,
    length: byBands('Length of stay', LENGTHS, ({ lengthDays }) => lengthDays),
    died: byYesOrNo('Died', ({ ending }) => ending === 'died'),
  },
  columns: ['drug', 'length', 'died'],
  measures: {
    discharges: count('Discharges', 'Stays that ended in the period, deaths included.'),
    deaths: count('Deaths', 'Stays that ended in death in the period.', ({ ending }) => ending === 'died'),
    meanStay: ratio(
      'Mean length of stay',
      'Discharge date less admission date, and 1 for a stay within a day (AIHW).',
      {
        top: ({ lengthDays }) => lengthDays,
        bottom: each(),
        unit: 'days',
        outOf: 'discharges',
      },
    ),
    medianStay: median(
      'Median length of stay',
      'The middle length of stay. Leave days are not known, and are not taken off.',
      ({ lengthDays }) => lengthDays,
      'days',
      'discharges',
    ),
    readmissionRate: readmissionRate(
      'Readmitted within 30 days',
      'Discharges that were followed by any admission within 30 days.',
      (sequel) => sequel !== null,
    ),
    unplannedReadmissionRate: readmissionRate(
      'Readmitted unplanned within 30 days',
      'The same, without admissions whose type is elective or planned.',
      (sequel) => sequel === 'readmission',
    ),
  },
  whyLeftOut: ({ followUp }) =>
    followUp === 'too recent' ? 'Discharges with under 30 days of follow-up: not in the readmission rate' : null,
});

export const occupancy = dataSet<WardDay>({
  label: 'Days in hospital',
  seenBy: STAY_READERS,
  isFed: true,
  load: (sources, reading) => sources.find('wardDays', reading),
  groupings: { ageGroup: by('Age group', ({ ageGroup }) => ageGroup) },
  columns: [],
  measures: {
    bedDays: total('Bed days', 'Midnights in hospital, each counted on the day that it ends.', bedDayTally),
    daysPresent: total(
      'Days present',
      'Calendar days with any time there. A day of transfer counts in both wards, so wards add up to more than the whole.',
      dayPresentTally,
    ),
  },
});
