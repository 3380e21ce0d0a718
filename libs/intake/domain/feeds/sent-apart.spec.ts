import { readResult } from '#patients/domain';
import { CONVENTIONS, heldAfter, hl7, inEveryOrder, segment, told } from '../../test/messages.js';
import { coded, readFhir } from '../../test/resources.js';
import { readHl7 } from './hl7.js';

describe('an order with two numbers', () => {
  const start = (numbers, time = '0800') =>
    told('RDE^O11', time, `ORC|NW|${numbers}`, 'RXE||^Meropenem|1||g', 'TQ1|||Q8H||||202702030800');
  const stop = (numbers) => told('RDE^O11', '1000', `ORC|DC|${numbers}`);
  function ended(...said) {
    const held = heldAfter(...said);
    return held('OrderReported').map(({ key }) => held('OrderEndReported').some((end) => end.key === key));
  }

  it.each([
    ['P1|F1', '|F1'],
    ['P1|F1', 'P1'],
    ['|F1', 'P1|F1'],
    ['P1', 'P1|F1'],
    ['|F1', '|F1'],
  ])('begun as %s is ended as %s, in any order', (begun, stopped) => {
    for (const said of inEveryOrder([start(begun), stop(stopped)])) {
      expect(ended(...said)).toEqual([true]);
      expect(ended(...said, ...said)).toEqual([true]);
    }
  });

  it('stays one order as it gains a number', () =>
    expect(ended(start('|F1'), start('P1|F1', '0900'), stop('P1'))).toEqual([true]));

  it("is not ended by another's filler number that is the same as its placer number", () =>
    expect(ended(start('1|2'), start('3|1'), stop('|1'))).toEqual([false, true]));

  it.each([
    ['P1', '|F1'],
    ['|F1', 'P1'],
  ])('begun as %s holds an end as %s', (begun, stopped) =>
    expect(() => ended(start(begun), stop(stopped))).toThrow('Send ORC-2 and ORC-3'),
  );
});

it.each([
  ['discharge', 'IMP', {}, false],
  ['inpatient', null, {}, true],
  ['community', null, {}, false],
  ['community', 'IMP', {}, true],
  ['community', 'IMP', { dispenseRequest: { quantity: { value: 20 } } }, false],
  ['outpatient', 'AMB', {}, false],
  ['outpatient', 'EMER', {}, true],
  ['outpatient', null, { encounter: { reference: 'Encounter/unsent' } }, true],
])('a %s request in a visit of class %s with %j is an inpatient order: %s', (category, code, more, counts) => {
  const visit = { resourceType: 'Encounter', id: 'e', status: 'in-progress', class: { code } };
  const request = {
    resourceType: 'MedicationRequest',
    id: 'm',
    status: 'active',
    intent: 'order',
    category: [coded(category)],
    medicationCodeableConcept: { text: 'Cefalexin' },
    ...(code && { encounter: { reference: 'Encounter/e' } }),
  };
  const { said } = readFhir({ ...request, ...more }, ...(code ? [visit] : []));
  expect(heldAfter(...said)('OrderReported')).toHaveLength(Number(counts));
});

describe('an organism that is sent apart from its report', () => {
  const at = (hour) => ({
    meta: { lastUpdated: `2027-02-03T0${hour}:00:00Z` },
    effectiveDateTime: '2027-02-01T08:00:00Z',
  });
  const report = {
    resourceType: 'DiagnosticReport',
    id: 'r',
    status: 'final',
    code: { text: 'Blood culture' },
    ...at(2),
    result: [{ reference: 'Observation/o' }],
  };
  const organism = (hour, text, status = 'final') => ({
    resourceType: 'Observation',
    id: 'o',
    status,
    code: { text: 'Organism' },
    ...at(hour),
    ...(text && { valueCodeableConcept: { text } }),
  });
  const coli = organism(1, 'Escherichia coli');
  function shown(bundles) {
    const held = heldAfter(...bundles.flatMap((each) => readFhir(...each).said))('CultureReported').filter(
      (each) => !each.inError,
    );
    const names = held.flatMap(({ isolates }) => isolates.map(({ organismText }) => organismText));
    return [held.filter(({ addsTo }) => !addsTo).length, [...new Set(names)], held.some(({ unread }) => unread)];
  }

  it.each([
    ['joins it', [[report], [coli]], [1, ['Escherichia coli'], false]],
    ['shows once', [[report, coli], [coli]], [1, ['Escherichia coli'], false]],
    [
      'corrects it',
      [[report, coli], [organism(3, 'Serratia marcescens', 'corrected')]],
      [1, ['Serratia marcescens'], false],
    ],
    ['is taken back', [[report, coli], [organism(3, null, 'entered-in-error')]], [1, [], true]],
    ['joins it and is taken back', [[report], [coli], [organism(3, null, 'entered-in-error')]], [1, [], true]],
  ])('%s, in any order', (_, bundles, expected) => {
    for (const each of inEveryOrder(bundles)) {
      expect(shown(each)).toEqual(expected);
      expect(shown([...each, ...each])).toEqual(expected);
    }
  });
});

it.each([
  [{ display: 'Drain fluid' }, {}, null],
  [{ display: 'S27-1041' }, {}, null],
  [{}, {}, null],
  [{ display: 'Serum' }, {}, 'creatinine'],
  [{}, { text: 'Serum creatinine' }, 'creatinine'],
  [{}, { coding: [{ system: 'http://loinc.org', code: '14682-9' }] }, 'creatinine'],
])('a creatinine of the unsent specimen %j, coded %j, is the test %s', (link, code, test) => {
  const { values } = readFhir({
    resourceType: 'Observation',
    id: 'c',
    status: 'final',
    code: { text: 'Creatinine', ...code },
    effectiveDateTime: '2027-02-01T08:00:00Z',
    valueQuantity: { value: 850, unit: 'umol/L' },
    specimen: { reference: 'Specimen/s', ...link },
  });
  expect(readResult(values[0]).test).toBe(test);
});

it('gives the only organism no lone susceptibility of another number', () => {
  const obr = segment('OBR', { 3: 'L1', 4: 'BC^Blood culture', 7: '202702010800', 25: 'F' });
  const { reports } = told('ORU^R01', '0800', obr, 'OBX|1|ST|^Organism|1|Escherichia coli', 'OBX|2|ST|^Meropenem|2|S');
  expect(reports[0].value).toMatchObject({
    isolates: [{ susceptibilities: [] }],
    unread: expect.stringContaining('Meropenem'),
  });
});

describe("a patient administration system's housekeeping", () => {
  const read = (event, ...segments) =>
    readHl7(hl7(`ADT^${event}`, '202702030900', 1, 'PID|||A1', ...segments), CONVENTIONS);

  it.each([['A29'], ['A44', 'MRG|A1||AC1'], ['A45', 'MRG|||AC1||V1']])('changes nothing by %s', (...message) =>
    expect(read(...message).said.flatMap(({ reports }) => reports)).toEqual([]),
  );

  it.each([
    ['another patient', 'A44', 'MRG|B2||AC1'],
    ['which visit', 'A23', 'PV1||I|North'],
    ['MRG-5', 'A50', 'MRG|A1'],
  ])('is held, naming %s', (reason, ...message) => expect(() => read(...message)).toThrow(reason));
});
