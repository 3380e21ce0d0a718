import { unique } from '#kernel';
import type { Consultation } from '#pathways/contract';
import {
  by,
  byYesOrNo,
  count,
  dataSet,
  each,
  ratio,
  rowOf,
  share,
  type DataSet,
  type Reading,
  type Row,
} from '../engine/index.js';
import type { ConsultationFact } from '../facts/consultations.js';
import type { Placing, Sources } from '../sources.js';
import { openToAll } from './small-counts.js';

const HOURS = Array.from({ length: 24 }, (_, hour) => String(hour).padStart(2, '0'));

export function consultationFactOf(state: Consultation, placing: Placing): ConsultationFact {
  const { pathwayId, number, title, finished, patientId, visits, codes } = state;
  const atMs = Date.parse(state.startedAt);
  const named = (some: readonly { drug: string }[]) => unique(some.map(({ drug }) => placing.drugName(drug)));
  const treatments = new Map(state.treatments.map(({ label, drugs }) => [label, { label, drugs: named(drugs) }]));
  return {
    day: placing.clock.day(atMs),
    hour: HOURS[placing.clock.hour(atMs)] ?? '',
    patientId,
    place: placing.placeOf(state),
    pathwayId,
    number,
    pathway: title,
    finished,
    pageIds: visits.map(({ pageId }) => pageId),
    treatments: [...treatments.values()],
    drugs: named(state.treatments.flatMap(({ drugs }) => drugs)),
    approvedDrugs: named(codes),
  };
}

/** A pathway that has been renamed is still one pathway. */
async function consultationsOf(sources: Sources, reading: Reading) {
  const [titles, { rows, days }] = await Promise.all([sources.pathwayTitles(), sources.find('consultations', reading)]);
  return { days, rows: rows.map((row) => rowOf(row, { pathway: titles.get(row.pathwayId) ?? row.pathway })) };
}

const byPathway = by<ConsultationFact>('Pathway', ({ pathway }) => pathway);

const CONSULTATIONS: DataSet<ConsultationFact> = {
  label: 'Pathway consultations',
  seenBy: ['amsTeam', 'pharmacyTeam'],
  load: consultationsOf,
  groupings: {
    pathway: byPathway,
    hour: by('Hour of the day', ({ hour }) => hour, HOURS),
    drug: by('Drug', ({ drugs }) => drugs),
    approvedDrug: by('Drug approved', ({ approvedDrugs }) => approvedDrugs),
    finished: byYesOrNo('Followed to an end', ({ finished }) => finished),
    page: { ...by('Page', ({ pageIds }) => unique(pageIds)), isHidden: true },
  },
  columns: ['pathway', 'hour', 'finished', 'drug'],
  measures: {
    consultations: count(
      'Pathway consultations',
      'Each time that someone followed a published pathway, dated by its start.',
    ),
    finishedShare: share(
      'Followed to an end',
      'Consultations whose last page has no way on.',
      ({ finished }) => finished,
      'consultations',
    ),
    treatedShare: share(
      'Reached a treatment',
      'Consultations whose final route shows a treatment.',
      ({ treatments }) => treatments.length > 0,
      'consultations',
    ),
    withCode: count(
      'Issued an approval code',
      'Consultations in which at least one code was issued.',
      ({ approvedDrugs }) => approvedDrugs.length > 0,
    ),
  },
};

export const consultations = openToAll(CONSULTATIONS, {
  named: ['pathway', 'drug', 'approvedDrug'],
  dividing: ['finishedShare', 'treatedShare', 'withCode'],
});

interface Reached extends ConsultationFact {
  readonly treatment: string;
}

const TREATMENTS: DataSet<Reached, ConsultationFact> = {
  label: 'Treatments reached in pathways',
  seenBy: consultations.seenBy,
  async load(sources, reading) {
    const { rows: base, days } = await consultationsOf(sources, reading);
    const rows = base.flatMap((row) =>
      row.treatments.map(({ label, drugs }) => rowOf(row, { treatment: label, drugs })),
    );
    return { rows, base, days };
  },
  groupings: {
    pathway: byPathway,
    treatment: by('Treatment', ({ treatment }) => treatment),
    drug: by('Drug', ({ drugs }) => drugs),
  },
  baseGroupings: { pathway: byPathway },
  columns: ['pathway', 'treatment'],
  measures: {
    timesReached: count(
      'Times reached',
      "Each treatment on a consultation's final route. It was shown, which is not to say prescribed.",
    ),
    treatmentRate: ratio(
      'Reached per 100 consultations',
      'Times reached, over all consultations. One consultation can reach several treatments.',
      {
        top: each(),
        base: each(),
        per: 100,
        unit: 'per 100 consultations',
        outOf: 'consultations',
      },
    ),
  },
};

export const treatments = openToAll(TREATMENTS, { named: ['treatment'], outer: 'pathway' });

interface Activity extends Row {
  readonly service: string;
  readonly isReview: boolean;
}

export const stateUse = dataSet<Activity>({
  label: 'Use across health services',
  seenBy: [],
  isPlaceless: true,
  async load(sources, reading) {
    const found = async (table: 'consultations' | 'reviews') =>
      (await sources.inEveryService(table, reading)).map(({ service, rows, days }) => ({
        days,
        rows: rows.map((row) => rowOf(row, { service, isReview: table === 'reviews' })),
      }));
    const all = [...(await found('consultations')), ...(await found('reviews'))];
    return {
      rows: all.flatMap(({ rows }) => rows),
      days: unique(all.flatMap(({ days }) => days)).sort(),
      notes: ["Each health service's days are its own. Only totals cross between services."],
    };
  },
  groupings: { service: by('Health service', ({ service }) => service) },
  columns: [],
  measures: {
    allConsultations: count('Pathway consultations', 'As each service counts its own.', ({ isReview }) => !isReview),
    allReviews: count('Stewardship reviews', 'As each service counts its own.', ({ isReview }) => isReview),
  },
});
