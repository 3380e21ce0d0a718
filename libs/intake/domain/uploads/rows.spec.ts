import { UploadReader } from '#intake/domain';

const CONVENTIONS = { timeZone: 'UTC', patientNumberFormat: 'anythingGoes', now: '2027-02-03T00:00:00.000Z' };

it.each([
  ['202104', '1200', { month: '2021-04-01', bedDays: 1200 }],
  ['April 2021', '1,200', { month: '2021-04-01', bedDays: 1200 }],
  ['44287', '1200', { month: '2021-04-01' }],
  ['04/01/2021', '1200', { column: 'month' }],
  ['2021-04', '1.200', { column: 'bed_days' }],
])('reads the month %s and the count %s as %j', async (month, count, expected) => {
  const read = [];
  const sheet = [
    ['month', 'ward', 'bed_days'],
    [month, 'North', count],
  ];
  for await (const { values, rejection } of new UploadReader('bed-days', CONVENTIONS).read(sheet))
    read.push(rejection ?? values);
  expect(read).toMatchObject([expected]);
});
