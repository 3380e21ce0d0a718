import { STARTER_KNOWLEDGE as knowledge } from '#formulary/domain';
import * as patients from '#patients/domain';
import { admit, allergiesIn, cease, chartStream, correctDetails, discharge, enterResult } from '#patients/domain';
import { heldIn, prescribe, update } from '#patients/domain';
import { stateAfter } from '#testing/decisions';

/** An hour apart, from 14:00 on 3 February in Perth. */
const momentOf = (step) => ({ now: `2027-02-03T0${6 + step}:00:00.000Z`, timeZone: 'Australia/Perth', knowledge });
const [ordersIn, placementIn, staysIn] = [patients.ordersIn, patients.placementIn, patients.staysIn].map(
  (read) => (chart) => read(chart, momentOf(3)),
);
const timed = (minute) => ({ at: `2027-02-${minute}:00.000Z`, hasTime: true });
const admitting = (chart, input, moment) => admit(chart, 'A1', input, moment);
const ADMISSION = [admitting, { site: 'General', ward: 'North', bed: '4', team: 'Renal', admitted: '1/2/2027 08:00' }];

/** The chart after these steps. An input may be a function of the chart. */
function chartFrom(...steps) {
  const events = [];
  for (const [index, [decide, input]] of steps.entries()) {
    const chart = stateAfter(chartStream, events);
    events.push(...decide(chart, typeof input === 'function' ? input(chart) : input, momentOf(index)));
  }
  return stateAfter(chartStream, events);
}
const after = (...steps) => chartFrom(ADMISSION, ...steps);
const refusing = (field) => expect.objectContaining({ fields: [expect.objectContaining({ field })] });

describe('a place', () => {
  const place = { site: 'General', ward: 'North', bed: '4', team: 'Renal', admitted: timed('01T00:00') };

  it.each([
    [{}, {}],
    [{ bed: '5' }, { bed: '5' }],
    [{ team: '' }, { team: null }],
    [{ ward: 'ICU' }, { ward: 'ICU', bed: null }],
  ])('after the change %j', (input, changed) =>
    expect(placementIn(after([update, input]))).toEqual({ ...place, ...changed }),
  );

  it('needs a ward', () => expect(() => after([discharge, {}], [update, { team: 'Renal' }])).toThrow(refusing('ward')));

  it('keeps its admission when the patient is admitted twice', () =>
    expect(staysIn(after([admitting, { ward: 'ICU' }]))).toMatchObject([
      { admitted: place.admitted, moves: [{ ward: 'North' }, { ward: 'ICU' }] },
    ]));

  it('ends the last stay when an admission is days later', () =>
    expect(staysIn(after([admitting, { ward: 'ICU', admitted: '3/2/2027 10:00' }]))).toMatchObject([
      { discharged: timed('03T02:00') },
      { admitted: timed('03T02:00'), discharged: null },
    ]));

  it('is left on discharge, and returned to when that is undone', () => {
    const died = [discharge, { died: true }];
    expect(staysIn(after(died))).toMatchObject([{ died: true, discharged: timed('03T07:00') }]);
    expect(placementIn(after(died, [discharge, { undo: true }]))).toEqual(place);
    expect(staysIn(chartFrom([admitting, {}], [discharge, { undo: true }]))).toEqual([]);
  });

  it.each(['3/2/2027 14:01', '2/13/2027'])('is not taken from %s', (admitted) =>
    expect(() => chartFrom([admitting, { ward: 'ICU', admitted }])).toThrow(refusing('admitted')),
  );
});

describe('details', () => {
  it("give a newborn's time of birth and gestation in days", () => {
    const demographics = { birthDate: '2/2/2027 03:00', gestationWeeks: 32, gestationExtraDays: 4, sex: '' };
    expect(after([update, { demographics }]).identity).toMatchObject({
      birthDate: '2027-02-02',
      birthTime: '2027-02-01T19:00:00.000Z',
      gestationDays: 228,
      sex: null,
    });
    expect(after([correctDetails, { birthDate: '3/2/2027', gestationWeeks: 40 }]).identity).toMatchObject({
      birthDate: '2027-02-03',
      birthTime: null,
      gestationDays: 280,
    });
  });

  it.each([
    [{ birthDate: '4/2/2027' }, 'birthDate'],
    [{ birthDate: '3/2/2027 15:01' }, 'birthDate'],
    [{ gestationExtraDays: 3 }, 'gestationWeeks'],
  ])('refuse %j', (input, field) => expect(() => after([correctDetails, input])).toThrow(refusing(field)));

  it('replace the allergies with each review', () => {
    const review = (substance) => [update, { allergies: [{ substance, reaction: 'Rash' }] }];
    expect(allergiesIn(after(review('Codeine'), review('Penicillin')))).toEqual([
      { substance: 'Penicillin', reaction: 'Rash', severity: null, sources: ['manual'] },
    ]);
  });
});

describe('an order', () => {
  const order = { drugText: 'Gentamicin', dose: '320.0', unit: 'mg', route: 'IV', frequency: 'daily' };
  const keyOf = (chart) => ordersIn(chart).find(({ dose }) => dose === '320').orderKey;
  const start = [prescribe, order];
  const change = [prescribe, (chart) => ({ ...order, dose: '240', replaces: keyOf(chart) })];
  const stop = (undo) => [cease, (chart) => ({ orderKey: keyOf(chart), undo })];
  const ends = (...steps) => Object.fromEntries(ordersIn(after(...steps)).map(({ dose, endedAt }) => [dose, endedAt]));

  it('starts now, unless it says when', () => {
    expect(ordersIn(after(start))).toMatchObject([{ start: timed('03T07:00'), stop: null, byHand: true }]);
    expect(ordersIn(after([prescribe, { ...order, start: '4/2/2027 08:00', stop: '4/2/2027' }]))).toMatchObject([
      { start: timed('04T00:00'), stop: { at: '2027-02-03T16:00:00.000Z', hasTime: false } },
    ]);
    expect(() => after([prescribe, { ...order, stop: '3/2/2027 14:59' }])).toThrow(refusing('stop'));
  });

  it('is changed by ending it and starting another, once', () => {
    expect(ends(start, change)).toEqual({ 320: '2027-02-03T08:00:00.000Z', 240: null });
    expect(() => after(start, change, change)).toThrow('already changed or ceased');
  });

  it('is ceased once, and can be brought back', () => {
    expect(ends(start, stop(), stop())).toEqual({ 320: '2027-02-03T08:00:00.000Z' });
    expect(ends(start, stop(), stop(true))).toEqual({ 320: null });
    expect(() => after([cease, { orderKey: 'none' }])).toThrow(expect.objectContaining({ status: 404 }));
  });

  it('is not said to be ceased while its replacement runs', () =>
    expect(() => after(start, change, stop())).toThrow('Gentamicin is still charted'));
});

describe('a result', () => {
  const results = (step) =>
    heldIn(after(step), 'ResultReported').map(({ value }) => `${value.amount} ${value.unitText}`);

  it('is in its standard unit', () => {
    expect(results([enterResult, { test: 'creatinine', amount: 'less than 20', taken: null }])).toEqual([
      expect.stringMatching(/^<20 .*mol\/L$/),
    ]);
    expect(results([update, { weightKg: 70.5, heightCm: 170 }]).sort()).toEqual(['170 cm', '70.5 kg']);
  });

  it.each([
    ['creatinine', '1.2'],
    ['creatinine', '8O'],
    ['inr', '250'],
  ])('of %s cannot be %s', (test, amount) =>
    expect(() => after([enterResult, { test, amount, taken: null }])).toThrow(refusing('amount')),
  );
});

it('adds an allergy to the others, and loses no reaction when one is entered again', () => {
  const adding = (allergy) => [patients.addAllergy, allergy];
  const chart = after(
    adding({ substance: 'Penicillin', reaction: 'Anaphylaxis', severity: 'severe' }),
    adding({ substance: 'Codeine', reaction: null, severity: '' }),
    adding({ substance: 'penicillin', reaction: null, severity: '' }),
  );
  expect(allergiesIn(chart).map(({ reaction, severity }) => [reaction, severity])).toEqual([
    [null, null],
    ['Anaphylaxis', 'severe'],
  ]);
});

it.each(['01/01/1900', '31/12/9999'])(
  'takes %s as no birth date or stop, and refuses it as a start or a result',
  (day) => {
    const chart = after([correctDetails, { birthDate: day }], [prescribe, { drugText: 'Meropenem', stop: day }]);
    expect([chart.identity.birthDate, ordersIn(chart)]).toMatchObject([null, [{ stop: null }]]);
    expect(() => after([prescribe, { drugText: 'Meropenem', start: day }])).toThrow(refusing('start'));
    expect(() => after([enterResult, { test: 'potassium', amount: '6.4', taken: day }])).toThrow(refusing('taken'));
  },
);
