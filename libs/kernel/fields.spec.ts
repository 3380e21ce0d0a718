import { day, instant, timeField } from '#kernel';

it.each([
  ['0000', false],
  ['0999', false],
  ['1000', true],
])('takes a day or an instant in the year %s: %s', (year, isTaken) => {
  expect(day.safeParse(`${year}-01-01`).success).toBe(isTaken);
  expect(instant.safeParse(`${year}-01-01T00:00:00.000Z`).success).toBe(isTaken);
  expect(timeField().safeParse(`${year}-01-01T08:00:00+08:00`).success).toBe(isTaken);
});

it.each([
  ['2027-02-03T08:00:00+08:00', '2027-02-03T00:00:00.000Z'],
  ['9999-12-31T23:00:00-08:00', '9999-12-31T23:59:59.999Z'],
])('reads the time %s as %s', (given, expected) => expect(timeField().parse(given)).toBe(expected));

it('refuses a time that its zone puts before the year 1000', () =>
  expect(timeField().safeParse('1000-01-01T00:00:00+08:00').success).toBe(false));
