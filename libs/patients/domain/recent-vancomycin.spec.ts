import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { recentVancomycin } from '#patients/domain';

const now = '2027-02-10T04:00:00.000Z';
const ago = (hours, hasTime = true) => ({ at: new Date(Date.parse(now) - hours * 3_600_000).toISOString(), hasTime });
const order = (drugText, route, more) => ({ orders: [{ drugText, route, stop: null, endedAt: null, ...more }] });
const level = (taken, test = 'vancomycin') => ({ results: [{ test, value: null, taken }] });
const dose = (given, route = 'IV') => ({ administrations: [{ drugText: 'Vancomycin', route, given }] });

it.each([
  [order('Vancomycin', 'IV'), 'an active vancomycin order'],
  [order('VANCOCIN CP 1 g infusion', null), 'an active vancomycin order'],
  [order('Vancomycin', null), 'an active vancomycin order'],
  [order('Vancomycin', 'intraperitoneal'), 'an active vancomycin order'],
  [order('Vancomyicin', 'IV'), 'an active vancomycin order'],
  [order('Vancomycin', 'IV', { endedAt: ago(20).at }), 'a vancomycin order that ended in the last 7 days'],
  [order('Vancomycin', 'IV', { stop: ago(20) }), 'a vancomycin order that ended in the last 7 days'],
  [order('Vancomycin 1 g IV', 'PO'), 'an active vancomycin order'],
  [order('Vancomycin 1g injection/oral', null), 'an active vancomycin order'],
  [
    { results: [{ test: null, name: 'Vancomycin spot level', taken: ago(1) }] },
    'a vancomycin level in the last 7 days',
  ],
  [{ results: [{ test: null, name: 'Rhubarb', taken: ago(1) }] }, null],
  [level(ago(160)), 'a vancomycin level in the last 7 days'],
  [level(ago(180, false)), 'a vancomycin level in the last 7 days'],
  [dose(ago(12, false), null), 'a vancomycin dose in the last 7 days'],
  [order('Vancomycin', 'IV', { endedAt: ago(170).at }), null],
  [order('Vancomycin 125 mg capsules', 'PO'), null],
  [order('Meropenem', 'IV'), null],
  [level(ago(170)), null],
  [level(ago(1), 'creatinine'), null],
  [dose(ago(1), 'oral'), null],
  [dose(ago(170)), null],
])('in %j finds %j', (facts, expected) => {
  const chart = { orders: [], administrations: [], results: [], ...facts };
  expect(recentVancomycin(chart, STARTER_KNOWLEDGE.matcher, { now, timeZone: 'Australia/Perth' })).toBe(expected);
});
