import { approve, disapprove, extend, ipuStream, setDuration } from '#ipu/domain';
import { actorWith, given } from '#testing/decisions';
import { IPU_REQUEST } from '#testing/samples';

const approver = {
  actor: actorWith('Full', 'fullIPUApprover'),
  limits: { maxCostDollars: 1000, maxDurationDays: 21 },
  today: '2027-02-01',
};
const days = (approvalDuration) => ({ approvalDuration, durationUnits: 'days' });
const requested = { type: 'IpuRequested', data: { ...IPU_REQUEST, ...days(10), costDollars: 1000 } };
const approval = (approvalEndDate) => ({
  type: 'IpuApproved',
  data: { ...days(10), startsOn: '2027-02-01', approvalEndDate, costDollars: 1000, conditions: null },
});
const set = (count, approvalEndDate, costDollars) => ({
  type: 'IpuDurationSet',
  data: { ...days(count), approvalEndDate, costDollars, gaps: [], costCoversDays: count },
});
const approved = given(ipuStream, requested, approval('2027-02-11'));

it('prices a new duration pro rata, and dates it only once the IPU has started', () => {
  given(ipuStream, requested)
    .when(setDuration, approver, days(20), null)
    .records(set(20, null, 2000));
  approved.when(setDuration, approver, days(20), null).records(set(20, '2027-02-21', 2000));
  approved.when(setDuration, approver, days(10), null).recordsNothing();
});

it('lets an end date outrank the duration, but not lower the cost or come before the start', () => {
  approved.when(setDuration, approver, days(10), '2027-02-06').records(set(10, '2027-02-06', 1000));
  approved.when(setDuration, approver, days(10), '2027-01-31').refuses('INVALID_INPUT');
});

it('keeps an end date that was set while waiting, unless it has passed', () => {
  const waiting = (end) => given(ipuStream, requested, set(10, end, 1000)).when(approve, approver, { comment: null });
  waiting('2027-02-06').records(approval('2027-02-06'));
  waiting('2027-01-31').records(approval('2027-02-11'));
});

it("adds an extension's own cost, if it has one", () => {
  const extended = (costDollars) => ({
    type: 'IpuExtended',
    data: { ...days(15), approvalEndDate: '2027-02-16', costDollars, gaps: [], costCoversDays: 15 },
  });
  approved.when(extend, approver, days(5), 120).records(extended(1120));
  approved.when(extend, approver, days(5), null).records(extended(1500));
});

it('does not decline twice', () =>
  given(ipuStream, requested, { type: 'IpuDeclined', data: { reason: 'No' } })
    .when(disapprove, approver, { comment: 'No' })
    .recordsNothing());
