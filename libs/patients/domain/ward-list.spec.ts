import { applyWardListEntry, chartStream, leaveWard, wardKey } from '#patients/domain';
import { given } from '#testing/decisions';

const on = (day, kind = 'upload') => ({ kind, time: `2027-02-0${day}T00:00:00.000Z`, importId: null });
const order = (drugText) => ({
  ...{ orderKey: drugText, drugText, dose: null, unit: null, route: null, frequency: null },
  ...{ start: null, stop: null, indication: null, prescriber: null },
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
const listed = (...later) => given(chartStream, ...applyWardListEntry(undefined, entry, on(2)), ...later);
const ended = (source) => ({ type: 'OrderEnded', data: { source, orderKey: 'Meropenem', at: source.time } });
const wards = (ward) => new Set([wardKey({ site: null, ward })]);

it('records nothing for the same list again', () => listed().when(applyWardListEntry, entry, on(3)).recordsNothing());

it('ends an order that a later list leaves out', () =>
  listed()
    .when(applyWardListEntry, { ...entry, orders: [] }, on(3))
    .records(ended(on(3))));

it('ends nothing when the list may be missing some orders', () =>
  listed()
    .when(applyWardListEntry, { ...entry, orders: [], listsEveryOrder: false }, on(3))
    .recordsNothing());

it('ends no order that was entered by hand', () =>
  listed({ type: 'OrderReported', data: { source: on(2, 'manual'), order: order('Morphine') } })
    .when(applyWardListEntry, entry, on(3))
    .recordsNothing());

it('does not take a blank cell to mean that an allergy or a weight is gone', () =>
  listed()
    .when(applyWardListEntry, { ...entry, allergies: null, measures: { weightKg: null, heightCm: null } }, on(3))
    .recordsNothing());

it('lets an older report change nothing', () =>
  listed()
    .when(applyWardListEntry, { ...entry, placement: { ...entry.placement, ward: 'South' }, orders: [] }, on(1))
    .recordsNothing());

it('takes a patient off a ward that the list covers, and off no other', () => {
  const left = { type: 'PatientLeftWard', data: { source: on(3), at: on(3).time } };
  listed()
    .when(leaveWard, wards('NORTH'), on(3))
    .records(left, ended(on(3)));
  listed().when(leaveWard, wards('South'), on(3)).recordsNothing();
});
