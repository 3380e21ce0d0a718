import { acknowledge, describeHl7, readHl7 } from '#intake/domain/feeds';
import { CONVENTIONS, hl7, segment, timed } from '../../test/messages.js';

const SENT = timed('2027-02-03T04:00');
const read = (type, ...segments) => readHl7(hl7(type, '202702031200', '1', ...segments), CONVENTIONS).said[0];
const reports = (type, ...segments) => read(type, segment('PID', { 3: 'A1' }), ...segments).reports;
const values = (...given) => Object.fromEntries(reports(...given).map(({ type, value }) => [type, value]));

describe('a message', () => {
  it.each([
    [{ 3: '999^^^^MC~A1^^^^MR' }, 'A1'],
    [{ 3: '999^^^^MC~B2~C3^^^^PI' }, 'C3'],
    [{ 3: '999^^^^MC~B2' }, 'B2'],
    [{ 2: 'D4', 3: '999^^^^MC' }, 'D4'],
  ])('with identifiers %j is about %s', (fields, number) =>
    expect(read('ADT^A28', segment('PID', fields)).number).toBe(number),
  );

  it.each([
    ['20270201', null],
    ['202702010000', null],
    ['202702010130', '2027-01-31T17:30:00.000Z'],
  ])('keeps the day of a birth at %s as written', (born, birthTime) =>
    expect(read('ADT^A28', segment('PID', { 3: 'A1', 5: 'Testcase^Ada', 7: born, 8: 'F' })).details).toEqual({
      familyName: 'Testcase',
      givenName: 'Ada',
      sex: 'female',
      birthDate: '2027-02-01',
      birthTime,
    }),
  );

  it.each([
    ['names no patient number', 'ADT^A28', 'PID|||999^^^^MC'],
    ['birth in the future', 'ADT^A28', 'PID|||A1||||20270204'],
    ['PID-7 is not a whole date', 'ADT^A28', 'PID|||A1||||202713'],
    ['no PID', 'ADT^A28', 'EVN|A28'],
    ['several messages', 'ADT^A28', hl7('ADT^A28', '20270203', '2')],
    ['not a kind of message', 'ADT^A19', 'PID|||A1'],
    ['not a kind of message', '', 'PID|||A1'],
    ['no ORC', 'RDE^O11', 'PID|||A1'],
    ['no order number', 'RDE^O11', 'PID|||A1\rORC|NW'],
    ['RXE-2 names no drug', 'RDE^O11', 'PID|||A1\rORC|NW|1'],
    ['with an RXA', 'RAS^O17', 'PID|||A1\rORC|RE|1'],
    ['RXA-3 gives no time', 'RAS^O17', 'PID|||A1\rORC|RE|1\rRXA|0|1'],
    ['RXA-5 names no drug', 'RAS^O17', 'PID|||A1\rORC|RE|1\rRXA|0|1|20270203'],
    ['names no ward', 'ADT^A02', 'PID|||A1\rPV1||I'],
    ['names no allergen', 'ADT^A60', 'PID|||A1\rIAM|1'],
  ])('is refused: %s', (reason, type, rest) => expect(() => read(type, rest)).toThrow(reason));

  it.each([
    ['', 'MSH-7 gives no time'],
    ['202702041401', 'more than a day in the future'],
  ])('sent at "%s" is refused', (sent, reason) =>
    expect(() => readHl7(hl7('ADT^A28', sent, '1', 'PID|||A1'), CONVENTIONS)).toThrow(reason),
  );

  it('is described and answered, whatever it holds', () => {
    const text = hl7('ADT^A01', '20270203', 'X7');
    expect([describeHl7(text), describeHl7('rubbish')]).toEqual([
      { sender: 'PAS', label: 'ADT A01 X7', isAcknowledgement: false },
      { sender: '', label: '', isAcknowledgement: false },
    ]);
    expect(acknowledge(text, 'AE', 'Bad|field')).toContain('\rMSA|AE|X7|Bad field\r');
    expect(acknowledge('rubbish', 'AR')).toContain('\rMSA|AR|');
  });
});

describe('a stay', () => {
  const visit = (fields) => segment('PV1', { 2: 'I', 3: 'North^4^B^General', 10: 'Renal', 19: 'V1', ...fields });
  const evn = segment('EVN', { 6: '202702031000' });
  const [OCCURRED, ADMITTED] = [timed('2027-02-03T02:00'), timed('2027-02-01T00:00')];
  const place = { site: 'General', ward: 'North', bed: '4-B', team: 'Renal' };
  const left = (discharged, more) => ({
    DischargeReported: { discharged, died: false, neverAdmitted: false, ...more },
  });

  it('begins when the visit says, or else when the event occurred', () => {
    expect(values('ADT^A01', evn, visit({ 4: 'E^Emergency', 44: '202702010800' }), 'DG1|1||J18^Pneumonia')).toEqual({
      DischargeReported: null,
      AdmissionReported: { admitted: ADMITTED, admissionType: 'Emergency', diagnosis: 'Pneumonia' },
      MoveReported: { ...place, at: ADMITTED.at, stayKey: expect.any(String) },
    });
    expect(values('ADT^A06', evn, visit()).AdmissionReported.admitted).toEqual(OCCURRED);
  });

  it.each([
    ['A02', OCCURRED],
    ['A12', OCCURRED],
    ['A08', SENT],
  ])('is moved by %s, which neither admits nor reopens', (event, { at }) =>
    expect(values(`ADT^${event}`, evn, visit())).toEqual({
      MoveReported: { ...place, at, stayKey: expect.any(String) },
    }),
  );

  it.each([
    ['A02', OCCURRED],
    ['A12', OCCURRED],
    ['A08', SENT],
  ])('is moved by %s that repeats the time of admission', (event, { at }) =>
    expect(values(`ADT^${event}`, evn, visit({ 44: '202702010800' }))).toEqual({
      AdmissionReported: { admitted: ADMITTED, admissionType: null, diagnosis: null },
      MoveReported: { ...place, at, stayKey: expect.any(String) },
    }),
  );

  it.each([
    ['A03', { 3: '' }, left(OCCURRED)],
    ['A03', { 3: '', 45: '20270203' }, left(OCCURRED)],
    ['A03', { 2: 'O', 19: '' }, {}],
    ['A08', { 3: '', 45: '202702041000' }, {}],
    ['A08', { 44: '202702101000' }, {}],
    ...['A09', 'A14', 'A15', 'A16', 'A21', 'A22', 'A25'].map((event) => [
      event,
      { 44: '202702010800', 45: '202702031100' },
      {},
    ]),
    ['A03', { 3: '', 36: '20', 45: '202702010800' }, left(ADMITTED, { died: true })],
    ['A08', { 45: '202702010800' }, left(ADMITTED)],
    ['A07', {}, left(OCCURRED)],
    ['A11', {}, left(OCCURRED, { neverAdmitted: true })],
    ['A13', { 2: '', 3: '' }, { DischargeReported: null }],
    ['A04', { 2: 'O' }, {}],
    ['A05', {}, {}],
  ])('after %s with %j', (event, fields, expected) =>
    expect(values(`ADT^${event}`, evn, visit(fields))).toEqual(expected),
  );

  it.each([
    [{ 2: '202702031000' }, OCCURRED],
    [{ 2: '202702031000', 6: '20270203' }, OCCURRED],
    [{ 2: '20270203' }, SENT],
    [{ 3: '202702031000' }, SENT],
  ])('is moved at the best time in EVN %j', (fields, { at }) =>
    expect(values('ADT^A02', segment('EVN', fields), visit()).MoveReported.at).toBe(at),
  );

  it('reaches the ward when an emergency patient becomes an inpatient, not when the visit began', () =>
    expect(values('ADT^A06', evn, visit({ 44: '202702010800' })).MoveReported.at).toBe(OCCURRED.at));

  it('is given its ward by its discharge', () =>
    expect(values('ADT^A03', evn, visit({ 44: '202702010800' }))).toMatchObject({
      ...left(OCCURRED),
      AdmissionReported: { admitted: ADMITTED },
      MoveReported: { ...place, at: OCCURRED.at },
    }));

  it.each([
    ['A03', { 30: 'Y' }, true],
    ['A03', { 29: '202702030945' }, true],
    ['A08', { 29: '20270203', 30: 'Y' }, true],
    ['A08', { 29: '202702031159', 30: 'Y' }, false],
    ['A08', { 30: 'Y' }, false],
  ])('that ends by %s with PID %j ends in death: %s', (event, fields, died) =>
    expect(
      read(`ADT^${event}`, segment('PID', { 3: 'A1', ...fields }), visit({ 45: '202702031000' })).reports[0].value.died,
    ).toBe(died),
  );

  it('swaps beds', () => {
    const text = hl7('ADT^A17', '202702031200', '1', evn, 'PID|||A1', visit(), 'PID|||B2', visit({ 3: 'South' }));
    expect(readHl7(text, CONVENTIONS).said).toMatchObject([
      { number: 'A1', reports: [{ value: { ward: 'North', at: OCCURRED.at } }] },
      { number: 'B2', reports: [{ value: { ward: 'South', at: OCCURRED.at } }] },
    ]);
  });
});

describe('allergies', () => {
  const penicillin = { substance: 'Penicillin', reaction: 'Hives, Wheeze', severity: 'severe' };
  const iam = (fields) => segment('IAM', { 3: 'P^Penicillin', 4: 'SV', 5: 'H^Hives~Wheeze', ...fields });

  it.each([
    ['AL1|1||P^Penicillin|SV|H^Hives~Wheeze', { allergies: [penicillin], ruledOut: false }],
    ['AL1|1||Codeine|U|~', { allergies: [{ substance: 'Codeine', reaction: null, severity: null }], ruledOut: false }],
    ['AL1|1||NKDA', { allergies: [], ruledOut: false }],
    ['AL1|1', undefined],
    [iam(), { allergies: [penicillin], ruledOut: false }],
    [iam({ 6: 'D', 7: 'X1' }), { allergies: [penicillin], ruledOut: true }],
    [iam({ 17: 'E' }), { allergies: [penicillin], ruledOut: true }],
    [iam({ 3: 'NKDA', 6: 'D' }), null],
  ])('in %s', (line, expected) => expect(values('ADT^A60', line).AllergiesReported).toEqual(expected));
});

describe('an order', () => {
  const orc = (fields) => segment('ORC', { 1: 'NW', 2: 'O1', 9: '202702030800', ...fields });
  const rxe = (fields) => segment('RXE', { 2: 'V^Vancomycin', 3: '1.50', 5: 'g', ...fields });
  const order = (...segments) => values('RDE^O11', ...segments).OrderReported;
  const [ENTERED, START, STOP] = ['2027-02-03T00:00', '2027-02-03T01:00', '2027-02-05T01:00'].map(timed);

  it('is what the pharmacy encoded, not what was asked for', () => {
    const asked = ['RXO|^Teicoplanin|400||mg', 'RXR|IM', 'TQ1|||daily'];
    const timing = segment('TQ1', { 3: 'Q12H', 7: '202702030900', 8: '202702050900' });
    expect(order(orc({ 12: '7^Doctor^Demo' }), ...asked, rxe({ 27: '^Sepsis' }), timing, 'RXR|IV^In a vein')).toEqual({
      drugText: 'Vancomycin',
      dose: '1.5',
      unit: 'g',
      route: 'IV',
      frequency: 'Q12H',
      start: START,
      stop: STOP,
      indication: 'Sepsis',
      prescriber: 'Demo Doctor',
    });
  });

  it('is what was asked for, if nothing was encoded', () => {
    const rxo = segment('RXO', { 1: '^Morphine', 2: '2.5', 3: '5', 4: '258684004^mg', 20: 'Pain' });
    expect(order(orc({ 2: '', 3: 'F1', 7: '^Q4H^^202702030900^202702050900' }), rxo, 'RXR|26643006^Oral')).toEqual({
      drugText: 'Morphine',
      dose: '2.5-5',
      unit: 'mg',
      route: 'Oral',
      frequency: 'Q4H',
      start: START,
      stop: STOP,
      indication: 'Pain',
      prescriber: null,
    });
  });

  it('reads the timing of older versions, and otherwise starts when it was entered', () => {
    expect(order(orc(), rxe({ 1: '^BD^^202702030900', 4: '1.50' }))).toMatchObject({
      frequency: 'BD',
      start: START,
      dose: '1.5',
    });
    expect(order(orc(), rxe({ 3: '', 5: '' }))).toMatchObject({ start: ENTERED, stop: null, dose: null, unit: null });
  });

  it('names the drug that is added to a fluid', () =>
    expect(
      order(orc(), rxe({ 2: '^Saline' }), 'RXC|B|^Water', 'RXC|A|^Gentamicin', 'RXC|A|^Saline', 'RXC|A').drugText,
    ).toBe('Saline + Gentamicin'));

  it.each([
    [{ 1: 'DC', 15: '202702030900' }, { at: START.at }],
    [{ 1: 'HD' }, { at: ENTERED.at }],
    [{ 1: '', 5: 'CM', 9: '' }, { at: SENT.at }],
    [{ 1: 'RL' }, null],
  ])('is ended or resumed by %j', (fields, end) =>
    expect(values('RDE^O11', orc(fields))).toEqual({ OrderEndReported: end }),
  );

  it('keeps its details through a notice of its ending', () => {
    const [{ key }] = reports('RDE^O11', orc(), rxe());
    expect(reports('RDE^O11', orc({ 1: 'DC' }), rxe({ 3: '' }))).toEqual([
      { type: 'OrderEndReported', key, value: { at: ENTERED.at } },
    ]);
  });
});

describe('a dose', () => {
  const dose = (fields) =>
    reports('RAS^O17', 'ORC|RE|O1', segment('RXA', { 3: '202702030900', 5: 'V^Vancomycin', ...fields }), 'RXR|IV')[0];

  it('gives its amount and how long it ran', () => {
    const given = { drugText: 'Vancomycin', given: timed('2027-02-03T01:00'), route: 'IV' };
    expect(dose({ 4: '202702031030', 6: '.5', 7: 'g' }).value).toEqual({
      ...given,
      dose: '0.5',
      unit: 'g',
      infusionMinutes: 90,
    });
    expect(dose().value).toEqual({ ...given, dose: null, unit: null, infusionMinutes: null });
  });

  it.each([
    [{ 20: 'PA' }, {}],
    [{ 20: 'RE' }, { notGiven: 'Refused' }],
    [{ 20: 'NA', 18: 'F^Fasting' }, { notGiven: 'Fasting' }],
    [{ 18: 'F^Fasting' }, { notGiven: 'Fasting' }],
    [{ 20: 'CP', 21: 'D' }, { inError: true }],
  ])('with %j is %j', (fields, status) =>
    expect(dose(fields)).toEqual({ ...dose(), value: { ...dose().value, ...status } }),
  );

  it.each([{ 20: 'Queried' }, { 21: 'Z' }])('with %j is held', (fields) =>
    expect(() => dose(fields)).toThrow(/RXA-2\d, "/),
  );
});
