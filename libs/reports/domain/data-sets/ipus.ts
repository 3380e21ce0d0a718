import { IPU_OUTCOMES, IPU_TYPES, type Ipu } from '#ipu/contract';
import { HOUR_MS, IPU_APPROVERS } from '#kernel';
import { amount, by, byCode, byYesOrNo, count, dataSet, median, share, type DataSet } from '../engine/index.js';
import { DECISIONS, type IpuFact } from '../facts/ipus.js';
import type { Placing } from '../sources.js';
import { ipuTotalsOf } from './ipu-totals.js';

export function ipuFactOf(ipu: Ipu, { clock, drugName }: Placing): Omit<IpuFact, 'place'> {
  const { patientId, type, urgent, requestedAt, decision, completion } = ipu;
  const costDollars = ipu.costDollars ?? ipu.knownCostDollars ?? null;
  const isDecided = decision && decision.status !== 'withdrawn';
  return {
    day: clock.day(Date.parse(requestedAt)),
    patientId,
    type,
    urgent,
    costDollars,
    drug: drugName(ipu.drug),
    decision: decision?.status ?? 'waiting',
    outcome: completion?.outcome ?? null,
    atMs: Date.parse(requestedAt),
    isCostWhole: ipu.costDollars !== null,
    decidedBy: isDecided ? decision.by.name : null,
    hoursToDecide: isDecided ? (Date.parse(decision.at) - Date.parse(requestedAt)) / HOUR_MS : null,
  };
}

const isApproved = ({ decision }: IpuFact) => decision === 'approved';

const REQUESTS: DataSet<IpuFact> = {
  label: 'IPU requests',
  seenBy: IPU_APPROVERS.anyOf,
  load: (sources, reading) => sources.ipus(reading),
  groupings: {
    drug: by('Drug', ({ drug }) => drug),
    type: byCode('Type', IPU_TYPES, ({ type }) => type),
    decision: byCode('Decision', DECISIONS, ({ decision }) => decision),
    urgent: byYesOrNo('Urgent', ({ urgent }) => urgent),
    decidedBy: by('Decided by', ({ decidedBy }) => decidedBy ?? []),
    outcome: by('Outcome', ({ outcome }) => (outcome ? IPU_OUTCOMES[outcome] : [])),
  },
  columns: ['drug', 'type', 'decision', 'outcome'],
  measures: {
    ipus: count('IPU requests', 'Requests made in the period, each with its latest decision.'),
    ipusApproved: count('Approved', 'Those that stand approved, including any that have since ended.', isApproved),
    ipuApprovalRate: share(
      'Approval rate',
      'Approved, of those approved or declined.',
      isApproved,
      'decided',
      ({ hoursToDecide }) => hoursToDecide !== null,
    ),
    hoursToDecide: median(
      'Median time to a decision',
      'From the request to its latest decision.',
      ({ hoursToDecide }) => hoursToDecide,
      'hours',
      'decided',
    ),
    ipuCost: amount(
      'Approved cost',
      'The costs of approved requests, with their extensions.',
      (ipu) => (isApproved(ipu) ? ipu.costDollars : null),
      'dollars',
      0,
    ),
  },
  whyLeftOut(ipu) {
    if (!isApproved(ipu) || ipu.isCostWhole) return null;
    return ipu.costDollars === null
      ? 'Approved requests with no cost: not in the cost'
      : 'Approved requests with no first cost: only their extensions are in the cost';
  },
};

export const ipus = dataSet<IpuFact>({ ...REQUESTS, forOthers: ipuTotalsOf(REQUESTS) });
