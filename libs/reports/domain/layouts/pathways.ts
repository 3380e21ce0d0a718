import { groupBy, unique } from '#kernel';
import { linksOf } from '#pathways/domain';
import type { Report, Scope } from '#reports/contract';
import { consultations } from '../data-sets/consultations.js';
import { countOf, periodBefore, select, weightOf } from '../engine/index.js';
import type { ConsultationFact } from '../facts/consultations.js';
import type { Sources } from '../sources.js';
import { from, only, type LayOut } from './layout.js';

export const consults: LayOut = () => {
  const [followed, reviewed] = [from('consultations'), from('reviews')];
  return {
    headlines: [followed.headlines('consultations'), reviewed.headlines('reviews')],
    views: [
      followed.control('Pathway consultations over time', 'consultations'),
      reviewed.lines('Stewardship reviews over time', 'programme', 'reviews'),
      followed.bars('Consultations by ward', 'ward', 'consultations'),
      reviewed.bars('Reviews by ward', 'ward', 'reviews'),
    ],
  };
};

export const stateUsage: LayOut = () => {
  const all = from('stateUse');
  return {
    headlines: [all.headlines('allConsultations', 'allReviews')],
    views: [
      all.bars('By health service', 'service', 'allConsultations', 'allReviews'),
      all.lines('Consultations over time', 'service', 'allConsultations'),
      all.lines('Reviews over time', 'service', 'allReviews'),
    ],
  };
};

export const pathwayUse: LayOut = () => {
  const followed = from('consultations');
  const measures = ['consultations', 'finishedShare', 'treatedShare', 'withCode'];
  return {
    headlines: [followed.headlines(...measures)],
    views: [
      followed.bars('By pathway', 'pathway', ...measures),
      followed.bars('Approvals issued, by drug', 'approvedDrug', 'consultations'),
      followed.matrix('Drugs that each pathway selects', 'drug', 'pathway', 'consultations'),
    ],
  };
};

export const treatmentRates: LayOut = () => {
  const reached = from('treatments');
  return {
    headlines: [reached.headlines('timesReached'), from('consultations').headlines('treatedShare', 'consultations')],
    views: [
      {
        ...reached.table(
          "Each treatment's share of its pathway",
          ['pathway', 'treatment'],
          'treatmentRate',
          'timesReached',
        ),
        chart: 'bars',
      },
    ],
  };
};

export const treatmentsOfInterest: LayOut = async ({ sources }) => {
  const { treatments } = await sources.settings();
  const reached = from('treatments', treatments.length > 0 ? only('treatment', ...treatments) : []);
  return {
    headlines: [reached.headlines('timesReached', 'treatmentRate')],
    views: [
      reached.bars('By treatment', 'treatment', 'timesReached', 'treatmentRate'),
      reached.lines('Over time', 'treatment', 'timesReached'),
      reached.matrix('By ward', 'treatment', 'ward', 'timesReached'),
    ],
    notes: treatments.length > 0 ? [] : ['No treatments have been chosen, so all are shown.'],
  };
};

/** The pathway that is filtered for, or else the most used, in the latest version that was followed in the period. */
async function graphOf(sources: Sources, scope: Scope): Promise<Report['graph']> {
  // With the period before, it is the question that the rest of the report asks.
  const period = { from: periodBefore(scope).from, to: scope.to };
  const all = (await select(consultations, sources, scope, { groupings: ['weekday'], measures: [] }, period))
    .rows as readonly ConsultationFact[];
  const [own] = [...groupBy(all, ({ pathwayId }) => pathwayId).values()].sort((a, b) => countOf(b) - countOf(a));
  const latest = own?.reduce((best, row) => (row.number > best.number ? row : best));
  if (!own || !latest) return undefined;
  const countsBy = (keysIn: (pageIds: readonly string[]) => readonly string[]) => {
    const counts = new Map<string, number>();
    for (const row of own)
      for (const key of unique(keysIn(row.pageIds))) counts.set(key, (counts.get(key) ?? 0) + weightOf(row));
    return counts;
  };
  const visits = countsBy((pageIds) => pageIds);
  const steps = countsBy((pageIds) => pageIds.slice(1).map((to, at) => `${pageIds[at]} ${to}`));
  const pages = await sources.pathwayPages(latest.pathwayId, latest.number);
  return {
    pathway: latest.pathway,
    version: latest.number,
    consultations: countOf(own),
    pages: pages.map(({ _id: id, title, x, y }) => ({ id, title, x, y, count: visits.get(id) ?? 0 })),
    links: pages.flatMap((page) =>
      unique(linksOf(page).flatMap(({ linksTo }) => linksTo ?? [])).map((to) => ({
        from: page._id,
        to,
        count: steps.get(`${page._id} ${to}`) ?? 0,
      })),
    ),
  };
}

export const heatmap: LayOut = async ({ sources, scope }) => {
  const followed = from('consultations');
  return {
    headlines: [followed.headlines('consultations', 'finishedShare')],
    views: [
      followed.matrix('By day and hour', 'weekday', 'hour', 'consultations'),
      followed.matrix('By ward and hour', 'ward', 'hour', 'consultations'),
    ],
    graph: await graphOf(sources, scope),
  };
};
