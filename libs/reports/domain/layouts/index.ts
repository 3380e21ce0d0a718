import { Refusal } from '#kernel';
import type { ReportName, View } from '#reports/contract';
import type { Layout } from '../engine/index.js';
import * as antimicrobials from './antimicrobials.js';
import type { LayOut } from './layout.js';
import * as microbiology from './microbiology.js';
import * as outcomes from './outcomes.js';
import * as prescribing from './prescribing.js';
import * as pathways from './pathways.js';
import * as services from './services.js';

export const LAYOUTS: Record<ReportName, LayOut> = {
  'antimicrobial-use': antimicrobials.antimicrobialUse,
  'use-by-indication': prescribing.useByIndication,
  'use-by-prescriber': prescribing.useByPrescriber,
  'my-prescribing': prescribing.myPrescribing,
  'antimicrobial-cost': prescribing.cost,
  outcomes: outcomes.outcomes,
  comparison: outcomes.comparison,
  appropriateness: antimicrobials.appropriateness,
  'care-standard': antimicrobials.careStandard,
  approvals: antimicrobials.approvals,
  'iv-to-oral': antimicrobials.ivToOral,
  readmissions: antimicrobials.readmissions,
  antibiogram: microbiology.antibiogram,
  'empiric-cover': microbiology.empiricCover,
  surveillance: antimicrobials.surveillance,
  stays: services.stays,
  'opioid-use': services.opioidUse,
  vte: services.vte,
  'pharmacy-services': services.pharmacyServices,
  'interventions-per-ward': services.interventionsPerWard,
  'my-interventions': services.myInterventions,
  uptake: services.uptake,
  ipus: services.ipus,
  consults: pathways.consults,
  'state-usage': pathways.stateUsage,
  'pathway-use': pathways.pathwayUse,
  heatmap: pathways.heatmap,
  'treatment-rates': pathways.treatmentRates,
  'treatments-of-interest': pathways.treatmentsOfInterest,
};

const TIMES = ['time', 'trend', 'day', 'week', 'month', 'year'];

/** Why this chart cannot be drawn from these groupings, if it cannot. */
export function misfitOf({ chart, groupings }: Pick<View, 'chart' | 'groupings'>): string | undefined {
  const startsWithTime = TIMES.includes(groupings[0] ?? '');
  if (new Set(groupings).size < groupings.length) return 'Choose two different groupings.';
  if (chart === 'line' && !startsWithTime) return 'A line needs a step of time as its first grouping.';
  if (chart === 'control' && !(startsWithTime && groupings.length === 1))
    return 'A control chart needs a step of time as its only grouping.';
  return chart === 'matrix' && groupings.length !== 2 ? 'A heat map needs two groupings.' : undefined;
}

export function customLayout(view: View): Layout {
  const misfit = misfitOf(view);
  if (misfit) throw new Refusal('CHART_DOES_NOT_FIT', misfit);
  const { dataSet, measures, where, groupings } = view;
  return { headlines: [{ dataSet, measures, where }], views: groupings.length > 0 ? [view] : [] };
}
