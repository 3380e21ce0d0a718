import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { WallClock } from '../engine/calendar.js';
import { Places } from '../engine/row.js';
import { ageGroupOn, countChart, countWardFigures, syndromeIn } from './index.js';

const timeZone = 'Australia/Sydney';
const setting = {
  knowledge: STARTER_KNOWLEDGE,
  timeZone,
  clock: new WallClock(timeZone),
  places: new Places(),
  endOfTodayMs: Date.parse('2025-10-20T12:59:59.999Z'),
};
const time = (text) => text && { at: new Date(text).toISOString(), hasTime: !text.includes('T00:00+') };
const stay = (admitted, discharged, ...moves) => ({
  admitted: time(admitted),
  discharged: time(discharged),
  died: false,
  admissionType: null,
  moves: moves.map(([ward, at]) => ({ site: null, team: null, ward, at: time(at).at })),
});
const order = (frequency, start, stop = null) => ({
  drugText: 'Ceftriaxone',
  dose: '2',
  unit: 'g',
  route: 'IV',
  frequency,
  start: time(start),
  stop: time(stop),
  endedAt: null,
});
const count = (parts) =>
  countChart(
    { patientId: 'p', birthDate: null, stays: [], orders: [], administrations: [], cultures: [], ...parts },
    setting,
  );
const ordered = (parts) => count(parts).rows.antimicrobialOrdered.map(({ day, amount }) => [day.slice(5), amount]);

it.each([
  ['Paracetamol/codeine 500/30 mg', '2', 'tablets', 60 * 0.13],
  ['Paracetamol-codeine 500mg/30mg', '1', 'tablet', 30 * 0.13],
  ['Co-codamol 30/500 mg', '2', 'tablets', 60 * 0.13],
  ['Paracetamol + codeine', '1 g/60 mg', null, 60 * 0.13],
  ['Ibuprofen/codeine 200/12.8 mg', '1', 'tablet', 12.8 * 0.13],
  ['Paracetamol/codeine', '1', 'g', null],
  ['Oxycodone/naloxone', '10/5', 'mg', 15],
  ['Oxycodone/naloxone 80/40 mg', '3', 'tablets', 360],
  ['Tramadol', '200', 'mg', 40],
])('counts only the opioid of %s %s %s', (drugText, dose, unit, morphine) => {
  const administrations = [{ drugText, dose, unit, route: 'PO', given: time('2025-09-01T09:00+10:00') }];
  const [{ amount }] = count({ administrations }).rows.opioidGiven;
  expect(amount).toEqual(morphine && expect.closeTo(morphine, 6));
});

it.each([
  ['Metronidazole', '500 mg/100 mL', 'IV', 10],
  ['Gentamicin', '80mg/2mL', 'IV', 10],
  ['Ciprofloxacin 400 mg in 200 mL infusion', null, null, 15],
  ['Ceftriaxone 1 g vial', null, null, 15],
  ['Flucloxacillin 500 mg capsules', null, null, 7.5],
  ['Gentamicin', '40 mg/mL', 'IV', null],
  ['Gentamicin', '40 mg/1 mL', 'IV', null],
  ['Amoxicillin', '250 mg/5 mL', 'PO', null],
  ['Amoxicillin', '500 mg', null, null],
])('counts the DDDs in 30 of %s %s %s', (drugText, strength, route, ddds) => {
  const line = { month: '2025-07-01', site: null, ward: 'ICU', drugText, strength, route, amount: 30 };
  const [{ amount }] = countWardFigures([line], setting).supplied;
  expect(amount).toEqual(ddds && expect.closeTo(ddds, 6));
});

it('gives a daily order one dose on each day, through the start of daylight saving', () => {
  expect(ordered({ orders: [order('daily', '2025-10-04T00:00+10:00', '2025-10-06T00:00+11:00')] })).toEqual([
    ['10-04', 1],
    ['10-05', 1],
    ['10-06', 1],
  ]);
});

it('counts only the days of a dose for an order given less than daily, and every day for one with no frequency', () => {
  const span = ['2025-09-01T09:00+10:00', '2025-09-04T10:00+10:00'];
  expect(ordered({ orders: [order('48-hourly', ...span)] })).toEqual([
    ['09-01', 1],
    ['09-03', 1],
  ]);
  expect(ordered({ orders: [order(null, ...span)] })).toEqual(
    ['09-01', '09-02', '09-03', '09-04'].map((day) => [day, null]),
  );
  expect(ordered({ orders: [order('stat', ...span)] })).toEqual([['09-01', 1]]);
});

it('runs an order with no stop until today for an inpatient, and for one dose for anyone else', () => {
  const orders = [order('daily', '2025-10-18T09:00+11:00')];
  const inpatient = { orders, stays: [stay('2025-10-18T08:00+11:00', null)] };
  expect([ordered(inpatient).length, count(inpatient).changesWithTime]).toEqual([3, true]);
  expect([ordered({ orders }).length, count({ orders }).rows.antimicrobialOrderedLeftOut.length]).toEqual([1, 1]);
});

it('gives a day of transfer to both wards, and its night to the second', () => {
  const moves = [
    ['North', '2025-09-01T09:00+10:00'],
    ['South', '2025-09-02T15:00+10:00'],
  ];
  const { wardDays } = count({ stays: [stay(moves[0][1], '2025-09-03T09:00+10:00', ...moves)] }).rows;
  expect(wardDays.map(({ day, place, bedDays }) => `${day.slice(8)} ${place.ward} ${bedDays}`)).toEqual([
    '01 North 1',
    '02 North 0',
    '02 South 1',
    '03 South 0',
  ]);
});

it('does not stretch a stay that was never closed over a later one', () => {
  const stays = [stay('2025-01-01T09:00+11:00', null), stay('2025-09-01T09:00+10:00', '2025-09-03T09:00+10:00')];
  const { admissions, wardDays } = count({ stays }).rows;
  expect([admissions.map(({ spell }) => spell.end), wardDays.filter(({ bedDays }) => bedDays).length]).toEqual([
    ['not recorded', 'discharged'],
    2,
  ]);
});

it.each([
  ['UTI prophylaxis', 'prophylaxis'],
  ['PJP prophylaxis', 'prophylaxis'],
  ['Appendicitis: surgical prophylaxis', 'surgical prophylaxis'],
  ['Cellulitis; PJP prophylaxis', 'cellulitis'],
  ['not UTI, CAP', 'community-acquired pneumonia'],
  ['no UTI', 'stated, but not recognised'],
])('counts an order for "%s" under %s', (indication, syndrome) =>
  expect(syndromeIn(indication, STARTER_KNOWLEDGE)).toBe(syndrome),
);

it('makes an adult on the eighteenth birthday', () => {
  expect(['2025-03-03', '2025-03-04'].map((day) => ageGroupOn(day, '2007-03-04'))).toEqual(['Under 18', 'Adult']);
  expect(ageGroupOn('2025-03-04', '[erased]')).toBeNull();
});

it('keeps an episode that only doses tell of, beside one that has an order', () => {
  const dose = (at) => ({
    drugText: 'Ceftriaxone',
    dose: '2',
    unit: 'g',
    route: 'IV',
    given: time(`2025-${at}+10:00`),
  });
  const { courses } = count({
    orders: [order('daily', '2025-09-10T08:00+10:00', '2025-09-13T08:00+10:00')],
    administrations: ['06-01T08:00', '06-02T08:00', '06-03T08:00', '09-10T07:30', '09-13T09:00'].map(dose),
  }).rows;
  expect(courses.map(({ day, intravenousDays, shape }) => [day, intravenousDays, shape])).toEqual([
    ['2025-06-01', 2, 'One order'],
    ['2025-09-10', 3, 'One order'],
  ]);
});
