import { NOTHING_DECIDED, askToErase, cancel, confirm, hold } from './disposal.js';
import { mentions, mentionsNumber } from './mentions.js';

const [asker, second] = [
  { id: 'a', name: 'Asker' },
  { id: 'b', name: 'Second' },
];
const patient = {
  number: '0012345',
  familyName: "O'Sample",
  givenName: 'Alfa',
  birthDate: '2010-06-01',
  placement: null,
};
const standing = (changes = {}) => ({
  patient,
  patientIds: ['p', 'merged'],
  retention: { years: 7, untilAge: 25 },
  isAnyRecordHeld: false,
  identities: [patient, { number: '7654321', familyName: 'Maiden-Former', givenName: 'Mary Jane', birthDate: null }],
  lastEventOn: '2020-03-01',
  today: '2035-06-01',
  ...changes,
});
const requested = { ...NOTHING_DECIDED, request: { by: asker, at: '', reason: 'Asked' } };

it('erases every merged record from the day that both periods have passed, once a second person confirms', () => {
  expect(askToErase(NOTHING_DECIDED, standing(), 'Asked')).toEqual([
    { type: 'ErasureRequested', data: { reason: 'Asked' } },
  ]);
  expect(confirm(requested, standing(), second)).toEqual([
    { type: 'ErasureConfirmed', data: { patientIds: ['p', 'merged'] } },
  ]);
  expect(() => confirm(requested, standing(), asker)).toThrow('A second person');
  expect(() => confirm(NOTHING_DECIDED, standing(), second)).toThrow('Nobody has asked');
});

it.each([
  [{ today: '2035-05-31' }, 'kept until 1 Jun 2035'],
  [{ lastEventOn: '2028-06-02' }, 'kept until 2 Jun 2035'],
  [{ retention: null }, 'Set how long'],
  [{ isAnyRecordHeld: true }, 'legal hold'],
  [{ patient: { ...patient, birthDate: null } }, 'no date of birth'],
  [{ patient: { ...patient, placement: { ward: 'North' } } }, 'still on a ward'],
  [{ patient: { ...patient, isIncomplete: true } }, 'may still be on a ward'],
])('refuses both the request and its confirmation with %j', (changes, why) => {
  expect(() => askToErase(NOTHING_DECIDED, standing(changes), 'Asked')).toThrow(why);
  expect(() => confirm(requested, standing(changes), second)).toThrow(why);
});

it.each([
  'Duplicate 7654321',
  'Mrs Former asked',
  'Jane asked',
  'Born 2010-06-01',
  'DOB 1/6/10',
  'DOB 01.06.2010',
  'Born 1st June, 2010',
])('refuses the reason "%s", which would outlive the erasure', (reason) => {
  expect(() => askToErase(NOTHING_DECIDED, standing(), reason)).toThrow('leave out');
});

it.each(['Order of 11/6/2010', 'Order of 1 July 2010', 'Formerly held'])('accepts the reason "%s"', (reason) => {
  expect(askToErase(NOTHING_DECIDED, standing(), reason)).toEqual([{ type: 'ErasureRequested', data: { reason } }]);
});

it('keeps the patient out of a reason, and takes nothing back once confirmed', () => {
  for (const reason of ['For 0012345.', "Ms o'sample asked"])
    expect(() => hold(NOTHING_DECIDED, standing(), reason)).toThrow('leave out');
  const confirmed = { ...requested, confirmation: { by: second } };
  for (const decide of [cancel, hold]) expect(() => decide(confirmed, standing(), 'Late')).toThrow('cannot be undone');
  expect([mentions('PID|0012345^^', '0012345'), mentions('100123456', '0012345'), mentions('a+b', 'a+b')]).toEqual([
    true,
    false,
    true,
  ]);
});

it.each([
  ['81234,North', '0081234', 'sevenNumbers', true],
  ['PID|||081234^^^^MR', '0081234', 'sevenNumbers', true],
  ['181234,North', '0081234', 'sevenNumbers', false],
  ['81234,North', '0081234', 'anythingGoes', false],
  ['Cefalexin,500,mg', '0000500', 'sevenNumbers', false],
  ['0000500,North', '0000500', 'sevenNumbers', true],
])('says whether "%s" holds the number %s under %s: %s', (text, number, format, isHeld) =>
  expect(mentionsNumber(text, number, format)).toBe(isHeld),
);
