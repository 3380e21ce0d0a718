import { approve, disapprove, ipuStream, request, statusOf } from '#ipu/domain';
import { actorWith, given, stateAfter } from '#testing/decisions';
import { IPU_REQUEST } from '#testing/samples';

const limits = { maxCostDollars: 1000, maxDurationDays: 14 };
const as = (actor) => ({ actor, limits, today: '2027-01-31' });
const full = as(actorWith('Full', 'fullIPUApprover'));
const mid = as(actorWith('Mid', 'midIPUApprover'));

const requested = (changes = {}, actor = actorWith('Doctor')) => ({
  type: 'IpuRequested',
  data: { ...IPU_REQUEST, ...changes },
  actor,
});
const approval = (approvalEndDate, approvalDuration = 2, durationUnits = 'weeks') => ({
  type: 'IpuApproved',
  data: { approvalDuration, durationUnits, approvalEndDate, conditions: null },
});
const declined = { type: 'IpuDeclined', data: { reason: 'No' } };

it('lets a mid approver decide right up to the limits', () =>
  given(ipuStream, requested({ costDollars: 1000 }))
    .when(approve, mid, null)
    .records(approval('2027-02-14')));

it.each([{ costDollars: 1000.01 }, { costDollars: null }, { approvalDuration: 15, durationUnits: 'days' }])(
  'needs a full approver for %j',
  (changes) => {
    given(ipuStream, requested(changes)).when(approve, mid, null).refuses('IPU_NEEDS_FULL_APPROVER');
    given(ipuStream, requested(changes)).when(disapprove, mid, null).refuses('IPU_NEEDS_FULL_APPROVER');
  },
);

it("ends a month from 31 January on February's last day", () =>
  given(ipuStream, requested({ approvalDuration: 1, durationUnits: 'months' }))
    .when(approve, full, null)
    .records(approval('2027-02-28', 1, 'months')));

it('refuses an approver their own request', () =>
  given(ipuStream, requested({}, full.actor)).when(approve, full, null).refuses('IPU_OWN_REQUEST'));

it('keeps the first approver', () =>
  given(ipuStream, requested(), approval('2027-02-14')).when(approve, full, null).recordsNothing());

it('does not approve what was declined', () =>
  given(ipuStream, requested(), declined).when(approve, full, null).refuses('IPU_ALREADY_DECIDED'));

it('declines a waiting request, and withdraws an approved one', () => {
  given(ipuStream, requested()).when(disapprove, full, 'No').records(declined);
  given(ipuStream, requested(), approval('2027-02-14'))
    .when(disapprove, full, 'No')
    .records({ type: 'IpuApprovalWithdrawn', data: { reason: 'No' } });
});

it('stays approved through its last day', () => {
  const ipu = stateAfter(ipuStream, [requested(), approval('2027-02-14')]);
  expect([statusOf(ipu, '2027-02-14'), statusOf(ipu, '2027-02-15')]).toEqual(['approved', 'expired']);
});

it('refuses a request for over five years', () => {
  const tooLong = { ...IPU_REQUEST, approvalDuration: 61, durationUnits: 'months' };
  expect(() => request(tooLong, '2027-01-31')).toThrow('5 years or less');
});
