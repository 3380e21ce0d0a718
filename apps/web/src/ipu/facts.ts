import { IPU_OUTCOMES, IPU_TYPES, type Completion, type Ipu } from '#ipu/contract';
import { daysOf, formatDuration } from '#ipu/domain';
import { formatDay, plural } from '#kernel';

const dollars = new Intl.NumberFormat('en-AU', {
  style: 'currency',
  currency: 'AUD',
  trailingZeroDisplay: 'stripIfInteger',
});

export function formatCost(term: Parameters<typeof daysOf>[0]): string {
  const { costDollars, knownCostDollars, costCoversDays = 0, startsOn } = term;
  if (costDollars === null)
    return knownCostDollars
      ? `${dollars.format(knownCostDollars)} for extensions, and a first cost that is not known`
      : 'Cost not known';
  const coversMore = startsOn && costCoversDays > daysOf(term, startsOn);
  return `${dollars.format(costDollars)}${coversMore ? `, quoted for ${plural(costCoversDays, 'day')}` : ''}`;
}

export const formatOutcome = ({ outcome, comment }: Completion) =>
  [outcome ? IPU_OUTCOMES[outcome] : 'Not recorded', comment].filter(Boolean).join('. ');

export function formatExtensionAsked({ extensionAsked: asked }: Ipu): string {
  if (!asked) return '';
  const cost = asked.extraCostDollars === null ? '' : `, for ${dollars.format(asked.extraCostDollars)} more`;
  return `${formatDuration(asked)}${cost}`;
}

/** What a decision about an IPU rests on. Notes and files are not among it. */
export const factsOf = (ipu: Ipu): Record<string, string> => ({
  Decision: ipu.decision ? `${ipu.decision.status} by ${ipu.decision.by.name}` : 'waiting',
  Outcome: ipu.completion ? formatOutcome(ipu.completion) : '',
  Medicine: ipu.drug,
  Dose: ipu.dose,
  Duration: formatDuration(ipu),
  'Last day': ipu.approvalEndDate ? formatDay(ipu.approvalEndDate) : '',
  Cost: formatCost(ipu),
  'Extension asked for': formatExtensionAsked(ipu),
  Type: IPU_TYPES[ipu.type],
  Indication: ipu.indication,
  Reasons: ipu.reasons,
  'Earlier therapy': ipu.earlierTherapy ?? '',
  Monitoring: ipu.monitoring ?? '',
  'End point': ipu.endPoint ?? '',
});
