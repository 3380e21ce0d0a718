import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { amend, approve, complete, disapprove, expire, extend, ipuStream, listingPrompts } from '#ipu/domain';
import { request, setDuration, statusOf, withdrawRequest } from '#ipu/domain';
import { actorWith, given, stateAfter } from '#testing/decisions';
import { IPU_REQUEST } from '#testing/samples';

const limits = { maxCostDollars: 1000, maxDurationDays: 21 };
const as = (actor) => ({ actor, limits, today: '2027-01-31' });
const full = as(actorWith('Full', 'fullIPUApprover'));
const mid = as(actorWith('Mid', 'midIPUApprover'));
const doctor = as(actorWith('Doctor', 'medicalTeam'));

const plain = { comment: null };
const days = (approvalDuration) => ({ approvalDuration, durationUnits: 'days' });
const requested = (changes = {}, actor = doctor.actor) => ({
  type: 'IpuRequested',
  data: { ...IPU_REQUEST, earlierTherapy: null, monitoring: null, endPoint: null, urgent: false, ...changes },
  actor,
});
const approval = (changes = {}) => ({
  type: 'IpuApproved',
  data: {
    approvalDuration: 2,
    durationUnits: 'weeks',
    startsOn: '2027-01-31',
    approvalEndDate: '2027-02-14',
    costDollars: 900,
    conditions: null,
    ...changes,
  },
});
const declined = { type: 'IpuDeclined', data: { reason: 'No' } };
const approved = (changes) => given(ipuStream, requested(), approval(changes));

it('lets a mid approver decide right up to the limits', () =>
  given(ipuStream, requested({ costDollars: 1000, ...days(21) }))
    .when(approve, mid, plain)
    .records(approval({ costDollars: 1000, ...days(21), approvalEndDate: '2027-02-21' })));

it.each([{ costDollars: 1000.01 }, { costDollars: null }, days(22)])('needs a full approver for %j', (changes) => {
  given(ipuStream, requested(changes)).when(approve, mid, plain).refuses('IPU_NEEDS_FULL_APPROVER');
  given(ipuStream, requested(changes)).when(disapprove, mid, plain).refuses('IPU_NEEDS_FULL_APPROVER');
});

it("ends a month from 31 January on February's last day, and prices the longer time", () =>
  given(ipuStream, requested())
    .when(approve, full, { ...plain, approvalDuration: 1, durationUnits: 'months' })
    .records(
      approval({ approvalDuration: 1, durationUnits: 'months', approvalEndDate: '2027-02-28', costDollars: 1800 }),
    ));

it("counts a committee's approval from its own date, which is never in the future", () => {
  const elsewhere = { how: 'committee', decider: 'DTC', on: '2027-01-29' };
  given(ipuStream, requested())
    .when(approve, full, { ...plain, elsewhere })
    .records(approval({ elsewhere, startsOn: '2027-01-29', approvalEndDate: '2027-02-12' }));
  given(ipuStream, requested())
    .when(approve, full, { ...plain, elsewhere: { ...elsewhere, on: '2027-02-01' } })
    .refuses('INVALID_INPUT');
});

it('refuses an approver their own request, or its extension', () => {
  given(ipuStream, requested({}, full.actor)).when(approve, full, plain).refuses('IPU_OWN_REQUEST');
  given(ipuStream, requested({}, full.actor), approval()).when(extend, full, days(1), 0).refuses('IPU_OWN_REQUEST');
});

it('keeps the first approver', () => approved().when(approve, full, plain).recordsNothing());

it('does not approve what was declined', () =>
  given(ipuStream, requested(), declined).when(approve, full, plain).refuses('IPU_ALREADY_DECIDED'));

it('declines a waiting request, and withdraws an approved one', () => {
  given(ipuStream, requested()).when(disapprove, full, { comment: 'No' }).records(declined);
  approved()
    .when(disapprove, full, { comment: 'No' })
    .records({ type: 'IpuApprovalWithdrawn', data: { reason: 'No' } });
});

it('checks an extension on the running total', () => {
  approved()
    .when(extend, mid, days(7), 100)
    .records({
      type: 'IpuExtended',
      data: { ...days(21), approvalEndDate: '2027-02-21', costDollars: 1000, gaps: [], costCoversDays: 21 },
    });
  approved().when(extend, mid, days(8), 0).refuses('IPU_NEEDS_FULL_APPROVER');
  approved().when(extend, mid, days(7), 101).refuses('IPU_NEEDS_FULL_APPROVER');
  approved().when(extend, mid, days(7), null).refuses('IPU_NEEDS_FULL_APPROVER');
  approved({ costDollars: null }).when(extend, mid, days(1), 0).refuses('IPU_NEEDS_FULL_APPROVER');
  approved({ costDollars: 0 }).when(setDuration, mid, days(1), '2027-02-22').refuses('IPU_NEEDS_FULL_APPROVER');
});

it('refuses an end before the start', () =>
  approved().when(setDuration, full, days(1), '2027-01-30').refuses('INVALID_INPUT'));

it.each([
  [{ dose: '1000 mg' }, 'waiting'],
  [{ drug: 'Oritavancin' }, 'waiting'],
  [{ monitoring: 'Weekly bloods', dose: IPU_REQUEST.dose }, 'approved'],
])('after the change %j is %s', (update, status) => {
  const past = [requested(), approval()];
  const ipu = stateAfter(ipuStream, [...past, ...amend(stateAfter(ipuStream, past), doctor, update)]);
  expect({ ...ipu, status: statusOf(ipu, doctor.today) }).toMatchObject({ ...update, status });
});

it('lets only the requester change or withdraw a request, and never lengthen an approval', () => {
  approved().when(amend, full, { dose: '1 g' }).refuses('IPU_NOT_REQUESTER');
  approved().when(amend, doctor, days(99)).refuses('INVALID_INPUT');
  given(ipuStream, requested()).when(withdrawRequest, full, null).refuses('IPU_NOT_REQUESTER');
});

it.each([1, 50_000, null])('does not let a requester change an approved cost to %s', (costDollars) =>
  approved().when(amend, doctor, { costDollars }).refuses('INVALID_INPUT'),
);

it('does not complete a request that waits', () =>
  given(ipuStream, requested()).when(complete, doctor, { outcome: 'met', comment: null }).refuses('IPU_WRONG_STATE'));

it('stays approved through its last day', () => {
  approved().when(expire, '2027-02-14').recordsNothing();
  approved().when(expire, '2027-02-15').records({ type: 'IpuExpired', data: {} });
});

it('refuses a request for over five years', () => {
  const tooLong = { ...IPU_REQUEST, approvalDuration: 61, durationUnits: 'months' };
  expect(() => request(tooLong, '2027-01-31')).toThrow('5 years or less');
});

it('prompts a listing at the third approval for one drug and indication, however it was written', () => {
  const two = ['Dalbavancin', 'Xydalba 1500 mg'].map((drug) => ({ drug, indication: 'Skin infection' }));
  const prompts = (indication) => listingPrompts([...two, { drug: 'dalbavancin', indication }], STARTER_KNOWLEDGE);
  expect(prompts('Endocarditis')).toEqual([]);
  expect(prompts('skin  infection.')).toEqual([{ drug: 'dalbavancin', indication: 'Skin infection', approvals: 3 }]);
});
