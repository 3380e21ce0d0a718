import { readPatientNumber } from '#patients/domain';

it.each([
  ['anythingGoes', ' 8E5544 ', '8E5544'],
  ['anythingGoes', '0012345', '0012345'],
  ['sevenNumbers', '12345', '0012345'],
  ['eightNumbers', '12345', '00012345'],
  ['threeToEightNumbers', '12', '0000012'],
  ['threeToEightNumbers', '12345678', '12345678'],
  ['letterFollowedBySevenNumbers', 'A1234567', 'a1234567'],
  ['sevenNumbers', '12345678', undefined],
  ['threeToEightNumbers', '1', undefined],
  ['letterFollowedBySevenNumbers', '1234567', undefined],
])('under %s, a file\'s "%s" is %s', (format, written, number) => {
  expect(readPatientNumber(written, format, 'file').number).toBe(number);
});

it('does not pad a typed number, which has more likely lost a digit', () => {
  expect(readPatientNumber('123456', 'sevenNumbers', 'hand')).toEqual({ problem: 'A patient number here is 7 digits' });
});
