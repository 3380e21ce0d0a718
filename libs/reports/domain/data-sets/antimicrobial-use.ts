import { AWARE_GROUPS } from '#formulary/contract';
import { isInjected } from '#formulary/domain';
import type { UseDay } from '../answers.js';
import { spreadOverMonth, type WardDay } from '../charts/index.js';
import {
  daysOf,
  inPeriod,
  placeTest,
  remembering,
  rowOf,
  START_OF,
  amount,
  by,
  dataSet,
  ratio,
  total,
  type Loaded,
  type Measure,
  type Place,
  type Row,
} from '../engine/index.js';
import type { WardFigures } from '../sources.js';
import { DRUG_GROUPINGS, chooseSource, eachDrugDay, eachPatientDay, inHospital } from './drug-use.js';
import { monthsOf, sourceNote, useFrom } from './drug-use.js';
import { STAY_READERS, bedDayTally, dayPresentTally } from './stays.js';

type UseMeasure = Measure<UseDay, WardDay>;

const dddRate = (hasBedDays: (row: UseDay) => boolean): UseMeasure =>
  ratio('DDDs per 1,000 bed days', 'DDDs of patients in hospital, over midnights in hospital.', {
    top: (row) => (hasBedDays(row) ? row.amount : null),
    base: bedDayTally,
    per: 1000,
    unit: 'per 1,000 bed days',
    outOf: 'bed days',
  });

const dddShare = (label: string, how: string, test: (row: UseDay) => boolean, among: (row: UseDay) => boolean) =>
  ratio<UseDay, WardDay>(label, how, {
    top: (row) => (among(row) && test(row) ? row.amount : null),
    bottom: (row) => (among(row) ? row.amount : null),
    per: 100,
    unit: '%',
    outOf: 'DDDs',
  });

const OF_PATIENTS = {
  daysOfTherapy: total<UseDay>(
    'Days of therapy',
    'One for each patient, drug and calendar day with a dose, by any systemic route. A day on two routes or in two wards counts in each, but once in the whole.',
    eachDrugDay,
  ),
  lengthOfTherapy: total<UseDay>(
    'Length of therapy',
    'Days on which a patient had any antimicrobial, however many.',
    eachPatientDay,
    'days',
  ),
  daysOfTherapyRate: ratio<UseDay, WardDay>(
    'Days of therapy per 1,000 days present',
    'Days of therapy of patients in hospital, over calendar days with any time in hospital. NHSN counts it so, but only from doses given.',
    {
      top: inHospital(eachDrugDay),
      base: dayPresentTally,
      per: 1000,
      unit: 'per 1,000 days present',
      outOf: 'days present',
    },
  ),
};

const ESTIMATED_RATE: UseMeasure = {
  ...OF_PATIENTS.daysOfTherapyRate,
  label: 'Estimated days of therapy per 1,000 days present',
  how: 'Days of therapy of patients in hospital, as ordered, over calendar days with any time in hospital. Do not report it to a programme that asks for doses given.',
};

const NO_BED_DAYS = 'with no stay or bed days on record: in the totals, but not in the rates';

/** Supply is set against the file of bed days, and against the stays for a ward's month that the file lacks. */
function fromDispensing(figures: WardFigures, wardDays: readonly WardDay[]) {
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
    rows: figures.supplied,
    days: daysOf(figures.supplied),
    base,
    isMonthly: true,
    notes: [sourceNote('dispensing')],
    omissions: [...figures.omissions, ...outside(figures.supplied, hasBedDays, 'Lines of supply')],
    measures: { ...Object.fromEntries(unavailable), dddRate: dddRate(hasBedDays) },
  };
}

const outside = (rows: readonly UseDay[], hasBedDays: (row: UseDay) => boolean, noun: string) =>
  rows.filter((row) => !hasBedDays(row)).map((row) => rowOf(row, { reason: `${noun} ${NO_BED_DAYS}` }));

export const antimicrobialUse = dataSet<UseDay, WardDay>({
  label: 'Antimicrobial use',
  seenBy: STAY_READERS,
  isFed: true,
  async load(sources, reading): Promise<Loaded<UseDay, WardDay>> {
    const { scope } = reading;
    const [figures, chosen] = await Promise.all([sources.wardFigures(), chooseSource(sources, 'antimicrobial', scope)]);
    const isHere = placeTest(scope);
    const isSupplied = () => inPeriod(figures.supplied, scope).some(({ place }) => isHere(place));
    if (scope.source === 'dispensing' || (!chosen && isSupplied()))
      return { ...fromDispensing(figures, (await sources.find('wardDays', reading)).rows), source: 'dispensing' };

    const use = await useFrom(sources, 'antimicrobial', chosen ?? 'administrations', reading);
    // In a month with no stays on record, a file of bed days gives the DDD rate its denominator.
    const [withStays, withDoses] = [await sources.days('wardDays'), use.days].map(
      (days) => new Set(days.map(START_OF.month)),
    );
    const filed = figures.bedDays.filter(({ day }) => withDoses?.has(day) && !withStays?.has(day));
    const filedMonths = new Set(filed.map(({ day }) => day));
    const hasBedDays = (row: UseDay) => row.inHospital || filedMonths.has(START_OF.month(row.day));
    return {
      ...use,
      measures: { dddRate: dddRate(hasBedDays), ...(chosen === 'orders' && { daysOfTherapyRate: ESTIMATED_RATE }) },
      base: filed.length > 0 ? [...use.base, ...filed.flatMap(spreadOverMonth)] : use.base,
      omissions: [...use.omissions, ...outside(use.rows, hasBedDays, 'Days of therapy')],
    };
  },
  groupings: {
    ...DRUG_GROUPINGS,
    class: by('Class', ({ family }) => family),
    category: by('Kind of antimicrobial', ({ category }) => category),
    trafficLight: by('Traffic light', ({ trafficLight }) => trafficLight, ['green', 'yellow', 'red']),
    aware: by('AWaRe group', ({ aware }) => aware ?? 'Not classified', AWARE_GROUPS),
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
      ({ aware }) => aware === 'Access',
      ({ aware }) => aware !== null,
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

const byWardGroup = by<Row & { wardGroup?: string }>('Ward', ({ wardGroup, place }) => wardGroup ?? place.wardAtSite);

/** The same, with each ward under the group that the health service's surveillance layout puts it in. */
export const surveillanceUse = dataSet({
  ...antimicrobialUse,
  label: 'Antimicrobial use by ward group',
  groupings: { ...antimicrobialUse.groupings, ward: byWardGroup },
  baseGroupings: { ...antimicrobialUse.baseGroupings, ward: byWardGroup },
  async load(sources, reading) {
    const [loaded, { surveillance }] = await Promise.all([antimicrobialUse.load(sources, reading), sources.settings()]);
    const groups = new Map(surveillance.wardGroups.map(({ ward, group }) => [ward.toLowerCase(), group]));
    const groupOf = remembering(
      ({ wardAtSite, ward }: Place) =>
        groups.get(wardAtSite?.toLowerCase() ?? '') ?? groups.get(ward?.toLowerCase() ?? ''),
    );
    if (groups.size === 0) return loaded;
    const grouped = (rows: readonly Row[]) => rows.map((row) => rowOf(row, { wardGroup: groupOf(row.place) }));
    return { ...loaded, rows: grouped(loaded.rows), base: grouped(loaded.base ?? []) };
  },
});
