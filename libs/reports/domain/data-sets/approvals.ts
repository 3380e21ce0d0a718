import { groupBy, type Day } from '#kernel';
import { APPROVAL_SOURCES, type Approval } from '#stewardship/contract';
import type { DrugDay } from '../charts/index.js';
import { rowOf, by, byCode, byYesOrNo, count, dataSet, median, share, type Row } from '../engine/index.js';
import type { Placing } from '../sources.js';
import { DRUG_GROUPINGS, chooseSource, sourceNote } from './drug-use.js';

const RESULTS = { granted: 'Granted', revoked: 'Granted, then revoked', declined: 'Declined', waiting: 'Waiting' };

/** Dated by its request. */
export interface ApprovalFact extends Row {
  readonly drugs: readonly string[];
  readonly source: keyof typeof APPROVAL_SOURCES;
  readonly result: keyof typeof RESULTS;
  readonly minutesToAnswer: number | null;
  readonly wasExtended: boolean;
  /** The days on which it was in force for any time. */
  readonly inForce: { readonly from: Day; readonly to: Day } | null;
}

export function approvalFactOf(state: Approval, placing: Placing): ApprovalFact {
  const { patientId, drugs, source, requested, granted, expiresAt, ended, extensions } = state;
  const dayAt = (at: string) => placing.clock.day(Date.parse(at));
  const answeredAt = (granted ?? ended)?.at;
  const [endsAt] = [expiresAt, ended?.at].filter((at) => typeof at === 'string').sort();
  return {
    ...{ day: dayAt(requested.at), patientId, place: placing.placeOf(state), wasExtended: extensions > 0 },
    ...{ drugs: drugs.map(({ drug }) => placing.drugName(drug)), source: source.kind },
    result: ended?.how ?? (granted ? 'granted' : 'waiting'),
    minutesToAnswer: answeredAt ? (Date.parse(answeredAt) - Date.parse(requested.at)) / 60_000 : null,
    inForce: granted && endsAt ? { from: dayAt(granted.at), to: dayAt(endsAt) } : null,
  };
}

const wasGranted = ({ inForce }: ApprovalFact) => inForce !== null;
const wasAnswered = ({ source, result }: ApprovalFact) => source === 'request' && result !== 'waiting';

export const approvals = dataSet<ApprovalFact>({
  label: 'Approval codes',
  seenBy: ['amsTeam'],
  load: async (sources) => ({ rows: await sources.facts('approvals') }),
  groupings: {
    drug: by('Drug', ({ drugs }) => drugs),
    origin: byCode('How it was obtained', APPROVAL_SOURCES, ({ source }) => source),
    result: byCode('Result', RESULTS, ({ result }) => result),
  },
  columns: ['drug', 'origin', 'result'],
  measures: {
    codes: count('Codes issued', 'Approvals that were granted, by any means, dated by their request.', wasGranted),
    approvalRate: share(
      'Requests granted',
      'Requests to the team that were granted, of those answered.',
      wasGranted,
      'answered',
      wasAnswered,
    ),
    minutesToAnswer: median(
      'Median wait for an answer',
      'From a request to the team until it was granted or declined.',
      (row) => (wasAnswered(row) ? row.minutesToAnswer : null),
      'minutes',
      'answered',
    ),
    extendedShare: share(
      'Codes extended',
      'Codes that were extended at least once.',
      ({ wasExtended }) => wasExtended,
      'codes',
      wasGranted,
    ),
  },
  whyLeftOut: ({ result }) => (result === 'waiting' ? 'Requests that are still waiting' : null),
});

interface RestrictedDay extends DrugDay {
  readonly isApproved: boolean;
}

export const restrictedUse = dataSet<RestrictedDay>({
  label: 'Use of restricted antimicrobials',
  seenBy: ['amsTeam'],
  isFed: true,
  async load(sources, scope) {
    const offered = {
      administrations: await sources.chartRows('antimicrobialGiven'),
      orders: await sources.chartRows('antimicrobialOrdered'),
    };
    const source = chooseSource(offered, scope);
    const [all, survivorOf] = [await sources.facts('approvals'), await sources.survivors()];
    const first = all.reduce((least, { day }) => (day < least ? day : least), sources.today);
    const approvalsOf = groupBy(all, ({ patientId }) => survivorOf(patientId));
    const known = offered[source].filter(({ day }) => day >= first);
    const rows = known
      .filter(({ trafficLight }) => trafficLight === 'red')
      .filter((row, index, days) => {
        const previous = days[index - 1];
        return !(previous?.drug === row.drug && previous.day === row.day && previous.patientId === row.patientId);
      })
      .map((row) =>
        rowOf(row, {
          isApproved: (approvalsOf.get(row.patientId) ?? []).some(
            ({ drugs, inForce }) =>
              inForce && inForce.from <= row.day && row.day <= inForce.to && drugs.includes(row.drug.name),
          ),
        }),
      );
    return { rows, source, alsoKnownFrom: known, notes: [sourceNote(source)] };
  },
  groupings: { drug: DRUG_GROUPINGS.drug, approved: byYesOrNo('Approved', ({ isApproved }) => isApproved) },
  columns: ['drug', 'approved'],
  measures: {
    restrictedDays: count(
      'Days on a restricted drug',
      "Days of therapy with a drug that is red at its site in today's formulary, from the day of the first code on record.",
    ),
    approvedUse: share(
      'Restricted use with a code',
      'Those days on which the patient had a code for that drug, in force at any time of the day.',
      ({ isApproved }) => isApproved,
      'days',
    ),
  },
});
