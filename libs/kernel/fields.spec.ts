import { day, instant } from '#kernel';

it.each([
  ['0000', false],
  ['0999', false],
  ['1000', true],
])('takes a day or an instant in the year %s: %s', (year, isTaken) => {
  expect(day.safeParse(`${year}-01-01`).success).toBe(isTaken);
  expect(instant.safeParse(`${year}-01-01T00:00:00.000Z`).success).toBe(isTaken);
});
