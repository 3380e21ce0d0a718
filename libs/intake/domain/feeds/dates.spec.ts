import { CONVENTIONS, heldAfter, hl7, segment, timed, told } from '../../test/messages.js';
import { readFhir } from '../../test/resources.js';
import { readHl7 } from './hl7.js';

const obx = (name, value, more = {}) => segment('OBX', { 2: 'ST', 3: `^${name}`, 5: value, ...more });

describe.each(['9999-12-31', '2100-12-31', '1900-01-01', '0001-01-01', '1970-01-01'])('the placeholder %s', (day) => {
  const packed = day.replaceAll('-', '');
  const birthDate = day === '1970-01-01' ? day : null;
  const read = (type, ...segments) => readHl7(hl7(type, '202702031200', '1', ...segments), CONVENTIONS).said[0];

  it.each([packed, `${packed}000000+0000`])('is no stop, discharge, birth or death in HL7, as %s', (text) => {
    const pid = segment('PID', { 3: 'A1', 7: text, 29: text });
    const visit = segment('PV1', { 2: 'I', 3: 'North', 19: 'V1', 44: '202702010800', 45: text });
    const timing = segment('TQ1', { 3: 'TDS', 7: '202702010800', 8: text });
    expect(heldAfter(read('RDE^O11', pid, 'ORC|NW|1', 'RXE||^Meropenem', timing))('OrderReported')).toMatchObject([
      { stop: null },
    ]);
    expect(heldAfter(read('ADT^A08', pid, visit))('DischargeReported')).toEqual([]);
    expect(heldAfter(read('ADT^A03', pid, visit))('DischargeReported')).toMatchObject([
      { discharged: timed('2027-02-03T04:00'), died: false },
    ]);
    expect(read('ADT^A28', pid).details.birthDate).toBe(birthDate);
  });

  it.each([day, `${day}T00:00:00Z`])('is no stop, discharge or birth in FHIR, as %s', (end) => {
    const period = { start: '2027-02-01', end };
    const { said, reports, problems } = readFhir(
      { resourceType: 'Patient', identifier: [{ value: 'A1' }], birthDate: day, deceasedDateTime: end },
      { resourceType: 'Encounter', id: 'e', status: 'unknown', class: { code: 'IMP' }, period },
      {
        resourceType: 'MedicationRequest',
        status: 'active',
        medicationCodeableConcept: { text: 'Meropenem' },
        dosageInstruction: [{ timing: { repeat: { boundsPeriod: period } } }],
      },
    );
    expect([problems, said[0].details.birthDate]).toEqual([[], birthDate]);
    expect(Object.fromEntries(reports.map(({ type, value }) => [type, value]))).toMatchObject({
      DischargeReported: null,
      OrderReported: { stop: null },
    });
  });

  it('ends no condition, and makes no record number old', () => {
    const pregnancy = { resourceType: 'Condition', code: { text: 'Pregnant' } };
    const isKept = (end) => readFhir({ ...pregnancy, ...end }).values[0] !== null;
    const ends = [day, '2027-02-01'].flatMap((end) => [{ abatementDateTime: end }, { abatementPeriod: { end } }]);
    expect(ends.map(isKept)).toEqual([true, true, false, false]);
    expect(read('ADT^A28', `PID|||A1^^^^MR^^^${packed}~B2^^^^MR`).number).toBe('A1');
  });

  it.each([
    [
      'an old order that is complete',
      (lastUpdated) => ({
        resourceType: 'MedicationRequest',
        meta: { lastUpdated },
        status: 'completed',
        authoredOn: '2026-02-01',
        medicationCodeableConcept: { text: 'Meropenem' },
      }),
    ],
    [
      "an order's start",
      (start) => ({
        resourceType: 'MedicationRequest',
        status: 'active',
        medicationCodeableConcept: { text: 'Meropenem' },
        dosageInstruction: [{ timing: { event: ['2027-02-01'], repeat: { boundsPeriod: { start } } } }],
      }),
    ],
    [
      'a move between wards',
      (start) => ({
        resourceType: 'Encounter',
        id: 'e',
        status: 'in-progress',
        class: { code: 'IMP' },
        period: { start: '2027-02-01' },
        location: [
          { location: { display: 'North' }, period: { end: '2027-02-02' } },
          { location: { display: 'ICU' }, period: { start } },
        ],
      }),
    ],
  ])('gives way to the next time in FHIR, as a blank does, for %s', (_, resourceWith) => {
    const { reports } = readFhir(resourceWith(undefined));
    expect([readFhir(resourceWith(day)).reports, reports.length > 0]).toEqual([reports, true]);
  });
});

describe('what is dated in the future', () => {
  const request = (name) => segment('OBR', { 3: 'L1', 4: `^${name}`, 7: '207202010800', 25: 'F' });
  const dose = (status) => segment('RXA', { 3: '207202010800', 5: '^Meropenem', 20: status });

  it.each([
    ['A result', 'ORU^R01', request('Chemistry'), obx('CRP', '9')],
    ['A culture', 'ORU^R01', request('Blood culture'), obx('Organism', 'Escherichia coli')],
    ['A dose that was given', 'RAS^O17', 'ORC|RE|1', dose('CP')],
    ['A death', 'ADT^A03', 'EVN|A03', segment('PV1', { 2: 'I', 19: 'V1', 36: '20', 45: '20720201' })],
  ])('is held: %s', (what, type, first, second) =>
    expect(() => told(type, '0800', first, second)).toThrow(`${what} is dated 1 Feb 2072`),
  );

  it('is passed over if it is a weight in an admission, which still puts the patient on the ward', () => {
    const visit = segment('PV1', { 2: 'I', 3: 'North', 19: 'V1' });
    const measures = [obx('Weight', '70', { 6: 'kg', 14: '20720201' }), obx('Height', '170', { 6: 'cm' })];
    const { said, notes } = readHl7(hl7('ADT^A01', '202702031200', '1', 'PID|||A1', visit, ...measures), CONVENTIONS);
    expect(['MoveReported', 'ResultReported'].map(heldAfter(...said))).toMatchObject([
      [{ ward: 'North' }],
      [{ testText: 'Height' }],
    ]);
    expect(notes).toEqual([expect.stringContaining('A result is dated 1 Feb 2072')]);
  });

  it('is held in FHIR too, and is taken if it says that something will not happen or never did', () => {
    const result = {
      resourceType: 'Observation',
      code: { text: 'CRP' },
      valueString: '9',
      effectiveDateTime: '2072-02-01',
    };
    const { problems, values } = readFhir({ ...result, status: 'final' }, { ...result, status: 'entered-in-error' });
    expect([problems, values]).toMatchObject([[expect.stringContaining('in the future')], [{ inError: true }]]);
    expect(told('RAS^O17', '0800', 'ORC|RE|1', dose('NA')).reports).toHaveLength(1);
  });
});
