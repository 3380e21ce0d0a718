import { dayOf, formatAge, formatInstant, readDate } from '#kernel';

const perth = { timeZone: 'Australia/Perth' };
const hoursBetween = (from, to, timeZone) =>
  (Date.parse(readDate(to, { timeZone }).at) - Date.parse(readDate(from, { timeZone }).at)) / 3_600_000;

it.each([
  '2021-04-12 14:05',
  '2021-04-12T14:05:00',
  '2021-04-12T06:05:00Z',
  '2021-04-12T15:35:00+09:30',
  '12/04/2021 14:05',
  '12/4/21 2:05 PM',
  '12.04.2021 14.05',
  '12-Apr-2021 14:05',
  'Mon, 12th April 2021 at 2:05pm',
  'April 12, 2021 14:05',
])('reads %s as 14:05 on 12 April in Perth', (text) => {
  expect(readDate(text, perth)).toEqual({ day: '2021-04-12', at: '2021-04-12T06:05:00.000Z', hasTime: true });
});

it.each(['31/02/2021', '04/13/2021', '12/04/2021 25:00', '12/04/2021 13:00 pm', '44298', '12/04', 'soon', ''])(
  'does not guess at "%s"',
  (text) => expect(readDate(text, perth)).toBeNull(),
);

it('reads the month first only when told to', () => {
  expect(readDate('12/04/2021', perth).day).toBe('2021-04-12');
  expect(readDate('12/04/2021', { ...perth, monthFirst: true }).day).toBe('2021-12-04');
});

it('counts true hours across daylight saving', () => {
  expect(hoursBetween('04/10/2025 20:00', '05/10/2025 08:00', 'Australia/Sydney')).toBe(11);
  expect(hoursBetween('04/10/2025 20:00', '05/10/2025 08:00', 'Australia/Perth')).toBe(12);
});

it.each(['Pacific/Auckland', 'UTC', 'America/Vancouver'])('keeps a birth date on its day in %s', (timeZone) => {
  const { day, at } = readDate('01/02/2022', { timeZone });
  expect([day, dayOf(at, timeZone)]).toEqual(['2022-02-01', '2022-02-01']);
});

it.each([
  ['2022-02-01', '0 days'],
  ['2022-02-28', '27 days'],
  ['2022-03-01', '1 month'],
  ['2024-01-31', '23 months'],
  ['2024-02-01', '2 years'],
])('on %s someone born on 1 February 2022 is %s old', (today, age) => {
  expect(formatAge('2022-02-01', today)).toBe(age);
});

it("writes a time in the service's zone", () => {
  expect(formatInstant('2027-09-02T22:05:00.000Z', perth.timeZone)).toBe('3 Sep 2027 06:05');
});
