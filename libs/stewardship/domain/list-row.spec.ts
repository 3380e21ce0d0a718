import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { readDate } from '#kernel';
import { assess } from '#stewardship/domain';

const timeZone = 'Australia/Perth';
const matcher = STARTER_KNOWLEDGE.matcher;
const time = (text) => (text ? readDate(text, { timeZone }) : null);
const order = (drugText, start = null, stop = null) => ({
  ...{ drugText, route: 'IV', start: time(start), stop: time(stop), endedAt: null },
});
const at = (now, ...orders) => assess(orders, { drugClass: 'antimicrobial', matcher, timeZone, now: time(now).at });

it.each([
  ['main', ['Meropenem', 'Amoxicillin']],
  ['main', ['Meropennem', 'Vancomicine']],
  ['other', ['Amoxicillin']],
  [null, ['Morphine']],
])('puts on the %s list a patient on %j', (part, drugs) => {
  expect(at('2027-02-03', ...drugs.map((drug) => order(drug))).part).toBe(part);
});

it('counts days of therapy by local midnights', () => {
  const dayAt = (now) => at(now, order('Meropenem', '2027-02-03 23:30')).courses[0].dayOfTherapy;
  expect(['2027-02-02 12:00', '2027-02-03 23:59', '2027-02-04 00:01'].map(dayAt)).toEqual([0, 1, 2]);
});

it('carries the count through a new order within 36 hours, and restarts it after', () => {
  const earlier = order('Meropenem', '2027-02-01 08:00', '2027-02-03 08:00');
  const dayWith = (start) => at('2027-02-05 12:00', earlier, order('Meropenem', start)).courses[0].dayOfTherapy;
  expect(['2027-02-04 20:00', '2027-02-04 20:01'].map(dayWith)).toEqual([5, 2]);
});

it('keeps an order whose stop has no time until that day is over', () => {
  const stopping = order('Meropenem', '2027-02-01', '2027-02-03');
  expect([at('2027-02-03 23:59', stopping).part, at('2027-02-04 00:00', stopping).part]).toEqual(['main', null]);
});
