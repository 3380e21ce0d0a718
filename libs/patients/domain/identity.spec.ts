import { isSomeoneElse } from '#patients/domain';

const known = { familyName: "O'Testcase", givenName: 'Zoë', birthDate: '1950-01-01' };

it.each([
  ['Other', 'Person', '1990-03-03', true],
  ["O'Testcase", 'Zoey', '1990-03-03', true],
  ['Other', null, '1990-03-03', true],
  ['Other', 'Person', '1950-01-01', false],
  ['Other', 'Person', null, false],
  [null, null, '1990-03-03', false],
  ['OTESTCASE', 'ZOE MAY', '1950-01-10', false],
  ['O Testcase', 'Z.', '1950-01-10', false],
  ['Zoe', "O'Testcase", '1950-01-10', false],
])('takes %s, %s, born %s, for someone else: %s', (familyName, givenName, birthDate, expected) => {
  const reported = { familyName, givenName, birthDate };
  expect([isSomeoneElse(known, reported), isSomeoneElse(reported, known)]).toEqual([expected, expected]);
});
