import { DateTime } from 'luxon';
import { addToDay, dayOf, formatAge, formatDay, formatInstant, instantAt } from '#kernel';

const ZONES = ['Australia/Perth', 'Australia/Lord_Howe', 'America/St_Johns', 'Asia/Kathmandu', 'UTC'];

it('writes days and times as Luxon does, from 1900 to 2100', () => {
  const moments = Array.from({ length: 1500 }, (_, index) => [
    Date.UTC(1900, 0) + index * 4_207_740_000,
    ZONES[index % 5],
  ]);
  expect(
    moments.map(
      ([ms, zone]) =>
        `${formatInstant(instantAt(ms), zone)} ${dayOf(instantAt(ms), zone)} ${formatDay(dayOf(instantAt(ms), zone))}`,
    ),
  ).toEqual(
    moments.map(([ms, zone]) =>
      DateTime.fromMillis(ms, { zone }).toFormat('d MMM yyyy HH:mm yyyy-MM-dd d MMM yyyy', { locale: 'en-US' }),
    ),
  );
});

it('counts the months of an age as Luxon does, across short months and leap days', () => {
  const utc = (day) => DateTime.fromISO(day, { zone: 'utc' });
  const pairs = ['2023-12-31', '2024-01-30', '2024-02-29', '2024-03-01'].flatMap((born) =>
    Array.from({ length: 650 }, (_, index) => [born, addToDay(born, { days: 32 + index })]),
  );
  expect(pairs.map(([born, today]) => parseInt(formatAge(born, today)))).toEqual(
    pairs.map(([born, today]) => Math.floor(utc(today).diff(utc(born), 'months').months)),
  );
});

it('does not throw on what is no date', () =>
  expect([formatInstant('', 'UTC'), formatDay(''), dayOf('', 'UTC')]).toEqual(Array(3).fill('Invalid date')));
