import { STARTER_KNOWLEDGE as knowledge } from '#formulary/domain';
import {
  applyWardListEntry,
  byHand,
  chartStream,
  leaveWard,
  ordersIn,
  placementIn,
  staysIn,
  wardKey,
} from '#patients/domain';
import { stateAfter } from '#testing/decisions';

const timeOn = (day) => `2027-02-0${day}T00:00:00.000Z`;
const on = (day) => ({ kind: 'upload', time: timeOn(day), importId: `import ${day}`, listSince: timeOn(day) });
const moment = { now: timeOn(9), timeZone: 'Australia/Perth', knowledge };
const order = (drugText) => ({
  orderKey: drugText,
  drugText,
  dose: null,
  unit: null,
  route: null,
  frequency: null,
  start: null,
  stop: null,
  indication: null,
  prescriber: null,
});
const entry = {
  number: 'A1',
  demographics: { familyName: 'Testcase', givenName: null, birthDate: null, sex: null },
  placement: { site: null, ward: 'North', bed: null, team: null, admitted: null },
  allergies: [{ substance: 'Penicillin', reaction: null, severity: null }],
  measures: { weightKg: 70, heightCm: null },
  orders: [order('Meropenem')],
  listsEveryOrder: true,
};
const list = (day, changes) => (chart) => applyWardListEntry(chart, { ...entry, ...changes }, on(day), moment);
const leave = (day, ward) => (chart) => leaveWard(chart, new Set([wardKey({ site: null, ward })]), on(day), moment);
const morphineByHand = () => [
  { type: 'OrderReported', data: { source: byHand(on(2).time), key: 'Morphine', value: order('Morphine') } },
];

/** The chart after the list of day 2, and then these decisions. */
function after(...decisions) {
  const events = [];
  for (const decide of [list(2), ...decisions]) events.push(...decide(stateAfter(chartStream, events)));
  return stateAfter(chartStream, events);
}
const active = (chart) => ordersIn(chart, moment).flatMap(({ drugText, endedAt }) => (endedAt ? [] : [drugText]));

it('keeps an order that is started by hand after a list ended the same drug', () => {
  const value = { ...order('Meropenem'), start: { at: '2027-02-03T05:00:00.000Z', hasTime: true } };
  const again = () => [{ type: 'OrderReported', data: { source: byHand(value.start.at), key: 'again', value } }];
  expect(active(after(list(3, { orders: [] }), again))).toEqual(['Meropenem']);
});

it('records nothing for the same list again', () => expect(list(3)(after())).toEqual([]));

it('ends an order that a later list leaves out, unless the list may be missing some', () => {
  expect(ordersIn(after(list(3, { orders: [] })), moment)).toMatchObject([{ endedAt: on(3).time }]);
  expect(list(3, { orders: [], listsEveryOrder: false })(after())).toEqual([]);
});

it('ends no order that was entered by hand, even when the patient leaves the list', () => {
  expect(active(after(morphineByHand, list(3)))).toEqual(['Meropenem', 'Morphine']);
  expect(active(after(morphineByHand, leave(3, 'North')))).toEqual(['Morphine']);
});

it('does not take a blank cell to mean that an allergy or a weight is gone', () =>
  expect(list(3, { allergies: null, measures: { weightKg: null, heightCm: null } })(after())).toEqual([]));

it('lets an older report change nothing', () =>
  expect(list(1, { placement: { ...entry.placement, ward: 'South' }, orders: [] })(after())).toEqual([]));

it('takes a patient off a ward that the list covers, and off no other', () => {
  expect(placementIn(after(leave(3, 'NORTH')), moment)).toBeNull();
  expect(leave(3, 'South')(after())).toEqual([]);
});

it('brings back a patient and their orders when the next list has them again', () => {
  const chart = after(leave(3, 'North'), list(4));
  expect([placementIn(chart, moment).ward, active(chart)]).toEqual(['North', ['Meropenem']]);
});

it('keeps one stay and its orders through a move to another site', () => {
  const chart = after(list(3, { placement: { ...entry.placement, site: 'Regional' } }));
  expect(staysIn(chart, moment)).toMatchObject([{ moves: [{ site: null }, { site: 'Regional', at: on(3).time }] }]);
  expect(active(chart)).toEqual(['Meropenem']);
});
