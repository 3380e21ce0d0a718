import { AWARE_GROUPS } from '#formulary/contract';
import { awareGroupOf, isInjected } from '#formulary/domain';
import { spreadOverMonth, type DrugDay, type WardDay } from '../charts/index.js';
import {
  daysOf,
  rowOf,
  START_OF,
  amount,
  by,
  dataSet,
  ratio,
  total,
  type Loaded,
  type Measure,
  type Row,
} from '../engine/index.js';
import type { Sources } from '../sources.js';
import { DRUG_GROUPINGS, baseFor, byDrug, chooseSource, eachDrugDay, eachPatientDay, inHospital } from './drug-use.js';
import { drugOfRow, monthsOf, routeOfRow, sourceNote } from './drug-use.js';
import { STAY_READERS, bedDayTally, dayPresentTally } from './stays.js';

type UseMeasure = Measure<DrugDay, WardDay>;

const dddRate = (hasBedDays: (row: DrugDay) => boolean): UseMeasure =>
  ratio('DDDs per 1,000 bed days', 'DDDs of patients in hospital, over midnights in hospital.', {
    top: (row) => (hasBedDays(row) ? row.amount : null),
    ...{ base: bedDayTally, per: 1000, unit: 'per 1,000 bed days', outOf: 'bed days' },
  });

const dddShare = (label: string, how: string, test: (row: DrugDay) => boolean, among: (row: DrugDay) => boolean) =>
  ratio<DrugDay, WardDay>(label, how, {
    top: (row) => (among(row) && test(row) ? row.amount : null),
    bottom: (row) => (among(row) ? row.amount : null),
    ...{ per: 100, unit: '%', outOf: 'DDDs' },
  });

const OF_PATIENTS = {
  daysOfTherapy: total<DrugDay>(
    'Days of therapy',
    'One for each patient, drug and calendar day with a dose, by any systemic route. A day on two routes or in two wards counts in each, but once in the whole.',
    eachDrugDay,
  ),
  lengthOfTherapy: total<DrugDay>(
    'Length of therapy',
    'Days on which a patient had any antimicrobial, however many.',
    eachPatientDay,
    'days',
  ),
  daysOfTherapyRate: ratio<DrugDay, WardDay>(
    'Days of therapy per 1,000 days present',
    'Days of therapy of patients in hospital, over calendar days with any time in hospital (NHSN).',
    {
      top: inHospital(eachDrugDay),
      base: dayPresentTally,
      per: 1000,
      unit: 'per 1,000 days present',
      outOf: 'days present',
    },
  ),
};

const NO_BED_DAYS = 'with no stay or bed days on record: in the totals, but not in the rates';

/** Supply is set against the file of bed days, and against the stays for a ward's month that the file lacks. */
function fromDispensing(figures: Awaited<ReturnType<Sources['wardFigures']>>, wardDays: readonly WardDay[]) {
  const [isFiled, isSupplied] = [monthsOf(figures.bedDays, 'wardAtSite'), monthsOf(figures.supplied, 'site')];
  const fromStays = wardDays.filter((row) => !isFiled(row) && isSupplied(row));
  const base = [
    ...figures.bedDays.filter(isSupplied),
    ...fromStays.map((row) => rowOf(row, { day: START_OF.month(row.day) })),
  ];
  const hasBedDays = monthsOf(base, 'wardAtSite');
  const unavailable = Object.entries(OF_PATIENTS).map(
    ([id, measure]) => [id, { ...measure, isUnavailable: true }] as const,
  );
  return {
    ...{ rows: figures.supplied, base, isMonthly: true, notes: [sourceNote('dispensing')] },
    omissions: [...figures.omissions, ...outside(figures.supplied, hasBedDays, 'Lines of supply')],
    measures: { ...Object.fromEntries(unavailable), dddRate: dddRate(hasBedDays) },
  };
}

const outside = (rows: readonly DrugDay[], hasBedDays: (row: DrugDay) => boolean, noun: string) =>
  rows.filter((row) => !hasBedDays(row)).map((row) => rowOf(row, { reason: `${noun} ${NO_BED_DAYS}` }));

export const antimicrobialUse = dataSet<DrugDay, WardDay>({
  label: 'Antimicrobial use',
  seenBy: STAY_READERS,
  isFed: true,
  async load(sources, scope): Promise<Loaded<DrugDay, WardDay>> {
    const [figures, wardDays] = [await sources.wardFigures(), await sources.chartRows('wardDays')];
    const offered = {
      administrations: await sources.chartRows('antimicrobialGiven'),
      orders: await sources.chartRows('antimicrobialOrdered'),
      dispensing: figures.supplied,
    };
    const source = chooseSource(offered, scope);
    if (source === 'dispensing') return { ...fromDispensing(figures, wardDays), source };

    const rows = offered[source];
    const { base, notes } = baseFor(rows, wardDays);
    // In a month with no stays on record, a file of bed days gives the DDD rate its denominator.
    const monthOnly = (row: Row) => START_OF.month(row.day);
    const [withStays, withDoses] = [wardDays, rows].map((some) => new Set(daysOf(some).map(START_OF.month)));
    const filed = figures.bedDays.filter(({ day }) => withDoses?.has(day) && !withStays?.has(day));
    const filedMonths = new Set(filed.map(({ day }) => day));
    const hasBedDays = (row: DrugDay) => row.inHospital || filedMonths.has(monthOnly(row));
    const leftOut = await sources.chartRows(
      source === 'orders' ? 'antimicrobialOrderedLeftOut' : 'antimicrobialGivenLeftOut',
    );
    return {
      ...{ rows, source, notes: [sourceNote(source), ...notes], measures: { dddRate: dddRate(hasBedDays) } },
      base: filed.length > 0 ? [...base, ...filed.flatMap(spreadOverMonth)] : base,
      omissions: [...leftOut, ...outside(rows, hasBedDays, 'Days of therapy')],
    };
  },
  groupings: {
    ...DRUG_GROUPINGS,
    class: byDrug('Class', ({ family }) => family),
    category: byDrug('Kind of antimicrobial', ({ category }) => category),
    trafficLight: by('Traffic light', ({ trafficLight }) => trafficLight, ['green', 'yellow', 'red']),
    aware: {
      ...by<DrugDay>('AWaRe group', ({ drug, route }) => awareGroupOf(drug, route) ?? 'Not classified', AWARE_GROUPS),
      through: [drugOfRow, routeOfRow],
    },
  },
  baseGroupings: { ageGroup: DRUG_GROUPINGS.ageGroup },
  columns: ['drug', 'route'],
  measures: {
    ...OF_PATIENTS,
    ddd: amount(
      'DDDs',
      "The amount used over the drug's defined daily dose for that route, without any inhibitor. The DDDs and their years are in the formulary's reference data. They are adult doses.",
      (row) => row.amount,
      '',
    ),
    dddRate: dddRate(({ inHospital }) => inHospital),
    accessShare: dddShare(
      'Access share of DDDs',
      "DDDs in WHO's Access group, of those in any AWaRe group. WHO's national target is at least 60%.",
      ({ drug, route }) => awareGroupOf(drug, route) === 'Access',
      ({ drug, route }) => awareGroupOf(drug, route) !== null,
    ),
    injectedShare: dddShare(
      'Injected share of DDDs',
      'DDDs that were injected, of all.',
      ({ route }) => isInjected(route),
      () => true,
    ),
  },
  whyLeftOut: ({ isIncomplete, patientId }) =>
    !isIncomplete
      ? null
      : patientId
        ? 'Days with a dose that has no DDDs, for want of an amount, a frequency, a route or a DDD'
        : 'Lines of supply that have no DDDs, for want of a strength, a route or a DDD',
});
