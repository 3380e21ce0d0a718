import type { Day } from '#kernel';
import { APPROVAL_SOURCES, type Approval } from '#stewardship/contract';
import { by, byCode, byYesOrNo, count, dataSet, median, share } from '../engine/index.js';
import { RESULTS, type ApprovalFact, type RestrictedDay } from '../facts/approvals.js';
import type { Placing } from '../sources.js';
import { DRUG_GROUPINGS, TABLE_OF, chooseSource, sourceNote } from './drug-use.js';

/** The days on which a code was in force for any time. */
type InForce = Record<'inForceFrom' | 'inForceTo', Day | null>;

export function approvalFactOf(state: Approval, placing: Placing): ApprovalFact & InForce {
  const { patientId, drugs, source, requested, granted, expiresAt, ended, extensions } = state;
  const dayAt = (at: string) => placing.clock.day(Date.parse(at));
  const answeredAt = (granted ?? ended)?.at;
  const [endsAt] = [expiresAt, ended?.at].filter((at) => typeof at === 'string').sort();
  return {
    day: dayAt(requested.at),
    patientId,
    place: placing.placeOf(state),
    wasExtended: extensions > 0,
    drugs: drugs.map(({ drug }) => placing.drugName(drug)),
    source: source.kind,
    result: ended?.how ?? (granted ? 'granted' : 'waiting'),
    minutesToAnswer: answeredAt ? (Date.parse(answeredAt) - Date.parse(requested.at)) / 60_000 : null,
    ...(granted && endsAt
      ? { wasGranted: true, inForceFrom: dayAt(granted.at), inForceTo: dayAt(endsAt) }
      : { wasGranted: false, inForceFrom: null, inForceTo: null }),
  };
}

const wasGranted = (row: ApprovalFact) => row.wasGranted;
const wasAnswered = ({ source, result }: ApprovalFact) => source === 'request' && result !== 'waiting';

export const approvals = dataSet<ApprovalFact>({
  label: 'Approval codes',
  seenBy: ['amsTeam'],
  load: (sources, reading) => sources.find('approvals', reading),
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

export const restrictedUse = dataSet<RestrictedDay>({
  label: 'Use of restricted antimicrobials',
  seenBy: ['amsTeam'],
  isFed: true,
  async load(sources, reading) {
    const source = (await chooseSource(sources, 'antimicrobial', reading.scope)) ?? 'administrations';
    const table = `antimicrobial${TABLE_OF[source]}` as const;
    const [firstCode = sources.today] = await sources.days('approvals');
    const first = firstCode < sources.today ? firstCode : sources.today;
    const [rows, days] = await Promise.all([sources.restrictedDays(table, first, reading), sources.days(table)]);
    return { rows, days: days.filter((day) => day >= first), source, notes: [sourceNote(source)] };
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
