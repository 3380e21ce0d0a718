import { changesBetween } from './changes.js';
import { decisionsIn, turnaroundOf } from './turnaround.js';
import { formatLook } from './wording.js';

const changes = (before, after) => changesBetween(before, after, 'Australia/Perth').changes;

it('tells a change in words and local time, and leaves out ids', () =>
  expect(
    changes(
      { urgent: false, expiresAt: null },
      { urgent: true, expiresAt: '2027-02-03T06:05:00.000Z', fileId: '5b0a3c1e-8f0e-4b8a-9d53-0c6f1a2b3c4d' },
    ),
  ).toEqual([
    { field: 'Urgent', before: 'no', after: 'yes' },
    { field: 'Expires at', before: null, after: '3 Feb 2027 14:05' },
  ]));

it("gives a code in the screen's words, and leaves a user's text alone", () => {
  const after = {
    reason: 'intravenousTxTooLong',
    rule: 'noApproval',
    note: 'cease',
    type: 'constructor',
    tasks: [{ id: 'a/1', result: { outcome: 'noLongerRelevant' } }],
  };
  expect(changes({}, after).map(({ after }) => after)).toEqual([
    'Change to oral',
    'No approval',
    'cease',
    'constructor',
    'No longer relevant',
  ]);
});

it('shows only the item that was removed from a list', () => {
  const [a, b] = ['A', 'B'].map((title) => ({ _id: `page ${title}`, title }));
  expect(changes({ pages: [a, b] }, { pages: [b] }).map(({ before, after }) => [before, after])).toEqual([
    ['page A', null],
    ['A', null],
  ]);
});

it('gives a line of the access record in local time', () =>
  expect(
    formatLook('By patientId 5b0a3c1e-8f0e-4b8a-9d53-0c6f1a2b3c4d at 2027-02-03T22:05:09.000Z', 'Australia/Perth'),
  ).toBe('By patient 5b0a3c1e at 4 Feb 2027 06:05:09'));

it('times the first answer to each question', () => {
  const step = (streamId, type, minute) => ({
    streamId,
    type,
    actorId: 'a',
    recordedAt: `2027-01-01T00:${minute}:00.000Z`,
  });
  const decisions = decisionsIn([
    step('1', 'IpuRequested', 10),
    step('2', 'IpuRequested', 10),
    step('1', 'IpuDeclined', 20),
    step('2', 'IpuApproved', 40),
    step('1', 'IpuApproved', 50),
    step('3', 'ApprovalRequested', 10),
    step('3', 'ApprovalGranted', 10),
  ]);
  expect(turnaroundOf(decisions)).toEqual({ decisions: 2, medianMinutes: 20 });
});
