import { unique } from '#kernel';
import { CHECKLIST_DAYS, COVER_SOUGHT_DAYS, HOSPITAL_ONSET_DAY, SAME_INFECTION_DAYS } from '../charts/index.js';
import type { Infection, LabelRemoved, WardDay } from '../charts/index.js';
import { START_OF, by, byCode, count, dataSet, each, median, ratio, rowOf, share } from '../engine/index.js';
import type { Sources } from '../sources.js';
import { STAY_READERS, bedDayTally } from './stays.js';

const ONSET = `Hospital onset is a specimen taken on day ${HOSPITAL_ONSET_DAY} of a stay or later, with admission as day 1, as for NHSN's LabID events. A positive within ${SAME_INFECTION_DAYS} days of the patient's last is the same infection, which is unverified.`;

const isDifficile = ({ kind, onset }: Infection) => kind === 'difficile' && onset === 'hospital';
const isInBlood = ({ kind }: Infection) => kind === 'blood';
const isResistant = (row: Infection) => isInBlood(row) && row.resistance !== null && row.onset === 'hospital';
const isJudged = ({ cover }: Infection) => cover !== null;

const perBedDays = (label: string, how: string, test: (row: Infection) => boolean) =>
  ratio<Infection, WardDay>(label, how, {
    top: each(test),
    isOfEvents: true,
    base: bedDayTally,
    per: 10_000,
    unit: 'per 10,000 bed days',
    outOf: 'bed days',
  });

/** Every day on which the laboratory is known to have found anything. */
const laboratoryDays = async (sources: Sources) =>
  unique([...(await sources.days('isolates')), ...(await sources.days('infections'))]).sort();

export const infections = dataSet<Infection, WardDay>({
  label: 'C. difficile and bloodstream infections',
  seenBy: ['amsTeam'],
  isFed: true,
  async load(sources, reading) {
    const wantsBase = reading.measures.some((measure) => measure.endsWith('Rate'));
    const [{ rows }, days, wardDays] = await Promise.all([
      sources.find('infections', reading),
      laboratoryDays(sources),
      wantsBase ? sources.find('wardDays', reading) : undefined,
    ]);
    const months = new Set(days.map(START_OF.month));
    const base = wardDays?.rows.filter(({ day }) => months.has(START_OF.month(day)));
    return { rows, days, base, notes: ['A month with no growth of any kind on record is left out of the bed days.'] };
  },
  groupings: {
    organism: by('Organism', ({ organism }) => organism),
    kind: byCode('Kind', { difficile: 'C. difficile', blood: 'Bloodstream' }, ({ kind }) => kind),
    resistance: by('Resistance', ({ resistance }) => resistance ?? []),
    onset: byCode('Onset', { hospital: 'Hospital', community: 'Community' }, ({ onset }) => onset),
  },
  columns: ['organism', 'resistance', 'onset'],
  measures: {
    difficileRate: perBedDays(
      'Hospital-onset C. difficile per 10,000 bed days',
      `A positive culture, PCR or toxin test, unless the toxin was negative. ${ONSET} It is not the definition of any national programme.`,
      isDifficile,
    ),
    difficileCases: count('Hospital-onset C. difficile', 'The infections behind that rate.', isDifficile),
    resistantRate: perBedDays(
      'Hospital-onset resistant bloodstream isolates per 10,000 bed days',
      'MRSA, VRE, ESBL, carbapenem resistance or Candida auris in blood, with onset and repeats as for C. difficile.',
      isResistant,
    ),
    resistantCases: count(
      'Hospital-onset resistant bloodstream isolates',
      'The isolates behind that rate.',
      isResistant,
    ),
    bloodstream: count(
      'Bloodstream infections',
      'Each organism in blood, of any onset, without repeats or likely contaminants.',
      isInBlood,
    ),
    hoursToActive: median(
      'Median time to active therapy',
      `From the collection of the first positive blood culture to the first dose of a drug that is active or usually active against its organism. A dose in the 24 hours before makes it 0. With no doses on record, orders stand in. Therapy is looked for over ${COVER_SOUGHT_DAYS} days.`,
      ({ hoursToActive }) => hoursToActive,
      'hours',
      'treated',
    ),
    activeInADay: share(
      'Active therapy within 24 hours',
      'Of the bloodstream infections that could be judged, with those that never had an active drug.',
      ({ hoursToActive }) => hoursToActive !== null && hoursToActive <= 24,
      'judged',
      isJudged,
    ),
  },
  whyLeftOut(row) {
    if (isInBlood(row) && !isJudged(row))
      return 'Bloodstream infections with no time of collection, no medicines on record, or no known verdict yet: not in the time to active therapy';
    return row.onset ? null : 'Infections found outside any stay on record: not in the hospital-onset rates';
  },
});

const ITEMS = {
  therapy: 'Active therapy',
  cultures: 'Blood cultures repeated until clear',
  source: 'Source controlled',
  echo: 'Echocardiogram',
  advice: 'Infectious diseases advice',
  end: 'End date',
};

interface ChecklistItem extends Infection {
  readonly item: string;
  readonly isDone: boolean;
}

export const aureusChecklist = dataSet<ChecklistItem>({
  label: 'S. aureus checklist',
  seenBy: ['amsTeam'],
  isFed: true,
  async load(sources, reading) {
    const [{ rows }, days] = await Promise.all([sources.find('infections', reading), laboratoryDays(sources)]);
    const items = rows.flatMap((row) =>
      Object.entries(row.itemsDone ? ITEMS : {}).map(([key, item]) =>
        rowOf(row, { item, isDone: row.itemsDone?.includes(key) ?? false }),
      ),
    );
    return { rows: items, days };
  },
  groupings: { item: by('Item', ({ item }) => item, Object.values(ITEMS)) },
  columns: ['item'],
  measures: {
    checklistDone: share(
      'S. aureus checklist items done',
      `Items that the chart showed or the team had ticked by day ${CHECKLIST_DAYS} from the first positive blood culture, or by the end of the stay if that came first. A patient who has reached neither is not counted yet.`,
      ({ isDone }) => isDone,
      'items',
    ),
  },
});

export const labelsRemoved = dataSet<LabelRemoved>({
  label: 'Penicillin labels removed',
  seenBy: STAY_READERS,
  load: async (sources, reading) => {
    const { rows, days } = await sources.find('labelsRemoved', reading);
    return { rows, days: unique([...days, ...(await sources.days('wardDays'))]).sort() };
  },
  groupings: { removedBy: by('Removed by', ({ byHand }) => (byHand ? 'A clinician' : 'The medical record')) },
  columns: ['removedBy'],
  measures: {
    labelsRemoved: count(
      'Penicillin labels removed',
      'Patients whose penicillin allergy a clinician removed by name, or the medical record refuted, and who have none today.',
    ),
  },
});
