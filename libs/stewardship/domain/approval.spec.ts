import {
  STARTER_SETTINGS,
  approvalStream,
  codeFrom,
  decline,
  extend,
  grant,
  isAfterHours,
  readCode,
  revoke,
} from '#stewardship/domain';
import { given } from '#testing/decisions';

const requested = { type: 'ApprovalRequested', data: { days: 3 } };
const granted = (expiresAt, verified = true) => ({ type: 'ApprovalGranted', data: { expiresAt, verified } });
const day = (number) => `2027-02-0${number}T06:00:00.000Z`;

it('catches every slip of one character, and every swap of two', () => {
  const slipped = [];
  for (let seed = 1; seed <= 40; seed++) {
    const code = codeFrom(seed * 6_364_136_223_847);
    expect([code, readCode(` ${code.toLowerCase().replace('-', ' ')}`)]).toEqual([
      expect.stringMatching(/^[^01OIL5S8BZVGQ]{9}$/),
      code,
    ]);
    const letters = Array.from(code.replace('-', ''));
    for (const [place, letter] of letters.entries()) {
      const slips = Array.from('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ', (other) => letters.with(place, other));
      const swaps = letters.map((other, there) => letters.with(place, other).with(there, letter));
      slipped.push(
        ...[...slips, ...swaps].map((each) => readCode(each.join(''))).filter((read) => read && read !== code),
      );
    }
  }
  expect(slipped).toEqual([]);
});

it('counts days from the grant, and an extension from the expiry or, once expired, from now', () => {
  given(approvalStream, requested)
    .when(grant, null, day(2))
    .records(granted(day(5)));
  const valid = given(approvalStream, requested, granted(day(5)));
  valid.when(grant, null, day(3)).recordsNothing();
  valid.when(extend, 2, day(4)).records({ type: 'ApprovalExtended', data: { expiresAt: day(7) } });
  valid.when(extend, 2, day(6)).records({ type: 'ApprovalExtended', data: { expiresAt: day(8) } });
});

it('never brings back a code that was declined or revoked', () => {
  const revoked = given(approvalStream, requested, granted(day(5)), { type: 'ApprovalRevoked', data: { why: 'No' } });
  revoked.when(extend, 2, day(4)).refuses('APPROVAL_ENDED');
  revoked.when(grant, null, day(4)).refuses('APPROVAL_ENDED');
  revoked.when(revoke, 'Again').recordsNothing();
  given(approvalStream, requested).when(extend, 2, day(4)).refuses('APPROVAL_NOT_GRANTED');
  given(approvalStream, requested, granted(day(5)))
    .when(decline, 'No')
    .refuses('APPROVAL_GRANTED');
});

it.each([
  ['2027-02-05T07:59', true],
  ['2027-02-05T08:00', false],
  ['2027-02-05T17:00', true],
  ['2027-02-06T12:00', true],
  ['2027-01-26T12:00', true],
])('at %s in Perth, after hours is %s', (local, expected) => {
  const hours = { ...STARTER_SETTINGS.hours, closedDays: ['2027-01-26'] };
  expect(isAfterHours(hours, new Date(`${local}+08:00`).toISOString(), 'Australia/Perth')).toBe(expected);
});
