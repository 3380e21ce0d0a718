import { heldAfter, inEveryOrder, segment, timed, told } from '../../test/messages.js';
import { readFhir } from '../../test/resources.js';

const day = (number) => timed(`2027-02-0${number}T00:00`);
const orders = ({ reports }) => reports.flatMap(({ type, value }) => (type === 'OrderReported' ? [value] : []));

describe('an HL7 order', () => {
  const [orc, rxe] = ['ORC|NW|O1|||||||202702010800', 'RXE||^Cefazolin|2||g'];
  const tq1 = (fields) => segment('TQ1', { 3: 'Q8H', ...fields });

  it.each([
    [[rxe, tq1({ 6: '3^d&day&UCUM' })], 'Q8H', day(4)],
    [[rxe, tq1({ 6: '48^Hr' })], 'Q8H', day(3)],
    [[rxe, tq1({ 14: '6' })], 'Q8H', day(3)],
    [[rxe, tq1({ 6: '3^doses' })], 'Q8H', day(2)],
    [[rxe, tq1({ 6: '3^d', 8: '202702020800' })], 'Q8H', day(2)],
    [[rxe, tq1({ 3: '', 14: '1' })], 'once', null],
    [[rxe, tq1({ 9: 'R~PRN', 14: '6' })], 'Q8H when required', null],
    [[rxe, tq1({ 3: 'Q8H PRN', 9: 'PRN' })], 'Q8H PRN', null],
    [['RXE|^BD^W1|^Cefazolin'], 'BD', day(8)],
    [['RXE|^BD^X4|^Cefazolin'], 'BD', day(3)],
    [['RXE|^BD^INDEF^^^PRN|^Cefazolin'], 'BD when required', null],
  ])('timed by %j is given %s until %j', (segments, frequency, stop) =>
    expect(orders(told('RDE^O11', '1200', orc, ...segments))).toMatchObject([{ frequency, start: day(1), stop }]),
  );

  it('comes as OMP or ORM too, where an order for a test is no order for a drug', () => {
    const rxo = ['RXO|^Cefazolin|2||g', 'RXR|IV'];
    const expected = told('RDE^O11', '1200', orc, tq1(), ...rxo).reports;
    expect(expected).toMatchObject([{ value: { drugText: 'Cefazolin', frequency: 'Q8H', route: 'IV' } }]);
    expect(told('OMP^O09', '1200', orc, tq1(), ...rxo).reports).toEqual(expected);
    expect(
      told('ORM^O01', '1200', 'ORC|NW|O1|||||^Q8H||202702010800', ...rxo, 'ORC|CA|O1', 'OBR|1|O1||UEC').reports,
    ).toEqual(expected);
  });

  it.each([
    ['ORC|SC|O1|||ZZ', tq1(), 'ORC-5, "ZZ"'],
    ['ORC|ZZ|O1', tq1(), 'ORC-1, "ZZ"'],
    [orc, tq1({ 6: '3^bags' }), 'not a length of time'],
  ])('with %s and %s is held', (control, timing, reason) =>
    expect(() => told('RDE^O11', '1200', control, rxe, timing)).toThrow(reason),
  );

  it('is resumed by a change of status, and keeps its details', () => {
    const held = heldAfter(
      told('RDE^O11', '1000', orc, rxe, tq1()),
      told('RDE^O11', '1100', 'ORC|SC|O1|||HD'),
      told('RDE^O11', '1200', 'ORC|SC|O1|||IP', rxe),
    );
    expect([held('OrderReported'), held('OrderEndReported')]).toMatchObject([
      [{ frequency: 'Q8H', start: day(1) }],
      [],
    ]);
  });

  it('loses the steps that a change leaves out, and the rest end together, in any order of arrival', () => {
    const steps = ['4^g', '2^g', '1^g'].map((dose) => tq1({ 2: dose, 6: '2^d' }));
    const messages = [
      told('RDE^O11', '1000', orc, rxe, ...steps),
      told('RDE^O11', '1100', orc, rxe, ...steps.slice(0, 2)),
      told('RDE^O11', '1200', 'ORC|DC|O1'),
    ];
    for (const order of inEveryOrder(messages)) {
      const held = heldAfter(...order);
      expect(held('OrderReported')).toMatchObject([
        { dose: '4', start: day(1), stop: day(3) },
        { dose: '2', start: day(3), stop: day(5) },
      ]);
      expect(held('OrderEndReported').map(({ key }) => key)).toEqual(
        expect.arrayContaining(held('OrderReported').map(({ key }) => key)),
      );
    }
  });
});

describe('a FHIR order', () => {
  const read = (dosageInstruction, more) =>
    readFhir({
      resourceType: 'MedicationRequest',
      id: 'r',
      status: 'active',
      intent: 'order',
      dosageInstruction,
      medicationCodeableConcept: { text: 'Cefazolin' },
      authoredOn: '2027-02-01T08:00:00+08:00',
      ...more,
    });
  const daily = (repeat, more) => ({ timing: { repeat: { period: 1, periodUnit: 'd', ...repeat } }, ...more });
  const days = (value) => ({ boundsDuration: { value, code: 'd' } });

  it('has every dosage, in turn or together', () => {
    const dosages = [
      daily({ count: 3 }, { sequence: 2 }),
      daily(days(2), { sequence: 1 }),
      daily({}, { sequence: 2, asNeededBoolean: true }),
      daily({}, { sequence: 3 }),
    ];
    expect(orders(read(dosages))).toMatchObject([
      { frequency: 'daily', start: day(3), stop: day(6) },
      { frequency: 'daily', start: day(1), stop: day(3) },
      { frequency: 'daily when required', start: day(3), stop: null },
      { frequency: 'daily after the dosage before', stop: null },
    ]);
  });

  it.each([
    [{ timeOfDay: ['08:00:00', '20:00:00'] }, '2 times daily'],
    [{ when: ['AC'] }, '3 times daily'],
    [{ period: 1, periodUnit: 'd', dayOfWeek: ['mon', 'wed', 'fri'] }, '3 times a week'],
    [{ count: 1 }, 'once'],
  ])('repeating %j is given %s', (repeat, frequency) =>
    expect(orders(read([{ timing: { repeat } }]))).toMatchObject([{ frequency }]),
  );

  it('that is complete does not run until the day it was sent', () => {
    const status = 'completed';
    expect(orders(read([daily(days(1))], { status }))).toMatchObject([{ stop: day(2) }]);
    expect(
      orders(read([daily()], { status, dispenseRequest: { expectedSupplyDuration: { value: 1, code: 'd' } } })),
    ).toMatchObject([{ stop: day(2) }]);
    expect(read([daily()], { status }).values).toMatchObject([{ stop: null, hasEnded: true }]);
  });

  it.each(['unknown', 'queried', undefined])('with status %s is held', (status) =>
    expect(read([], { status })).toMatchObject({
      reports: [],
      problems: [expect.stringContaining('whether it is in force')],
    }),
  );
});
