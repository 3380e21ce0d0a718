import { onCallAt } from './on-call.js';

const shift = (name, days, from, until, date = null) => ({ name, phone: '+61491570156', days, from, until, date });
const roster = [
  shift('Day', 'weekdays', '08:00', '17:00'),
  shift('Night', 'weekdays', '17:00', '08:00'),
  shift('Sunday', 'sunday', '08:00', '08:00'),
  shift('Swap', 'oneDate', '12:00', '13:00', '2027-02-03'),
];
const service = {
  timeZone: 'Australia/Sydney',
  sites: [
    { name: 'North', wards: [], onCallPhone: '+61491570006', roster },
    { name: 'South', wards: [], onCallPhone: null, roster: [] },
  ],
};
const at = (site, time) => onCallAt(service, site, new Date(time).toISOString());

it.each([
  ['2027-02-03T08:00+11:00', 'Day'],
  ['2027-02-03T07:59+11:00', 'Night'],
  ['2027-02-03T12:30+11:00', 'Swap'],
  ['2027-02-10T12:30+11:00', 'Day'],
  ['2027-02-06T07:59+11:00', 'Night'],
  ['2027-02-06T08:00+11:00', null],
  ['2027-02-08T07:59+11:00', 'Sunday'],
  // The morning that daylight saving ends.
  ['2027-04-04T07:30+10:00', null],
  ['2027-04-04T08:00+10:00', 'Sunday'],
])('at %s finds %s', (time, name) => expect(at(' north', time).name).toBe(name));

it("falls back on the site's number, and on the first site for an unknown one", () => {
  expect(at('Elsewhere', '2027-02-06T12:00+11:00')).toEqual({ site: 'North', name: null, phone: '+61491570006' });
  expect(at('South', '2027-02-03T12:00+11:00')).toBeUndefined();
});
