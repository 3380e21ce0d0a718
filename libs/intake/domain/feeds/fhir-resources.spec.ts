import { FhirReader } from '#intake/domain/feeds';
import { CONVENTIONS, timed } from '../../test/messages.js';
import { coded, readFhir } from '../../test/resources.js';

const NOW = timed('2027-02-03T06:00');
const [START, END] = [timed('2027-02-01T00:00'), timed('2027-02-01T01:30')];
const period = { start: '2027-02-01T08:00:00+08:00', end: '2027-02-01T09:30:00+08:00' };

describe('a Patient', () => {
  const patient = (more) => ({ resourceType: 'Patient', id: 'p', identifier: [{ value: 'A1' }], ...more });

  it.each([
    [[{ value: 'X' }, { value: 'B2', type: coded('MR') }], 'B2'],
    [[{ value: 'X' }, { value: 'B2', use: 'usual' }], 'B2'],
    [[{ value: 'X' }, { value: 'Y' }], undefined],
    [[{ value: 'X', type: coded('MC') }], undefined],
    [undefined, undefined],
  ])('with identifiers %j is %s', (identifier, number) =>
    expect(readFhir(patient({ identifier })).said[0]?.number).toBe(number),
  );

  it('has the official name, and a birth date only if it is whole and past', () => {
    const name = [{ family: 'Nick' }, { use: 'official', family: 'Testcase', given: ['Ada', 'May'] }];
    const url = 'http://hl7.org/fhir/StructureDefinition/patient-birthTime';
    const born = { birthDate: '2027-02-01', _birthDate: { extension: [{ url, valueDateTime: period.start }] } };
    expect(readFhir(patient({ name, gender: 'female', ...born })).said[0].details).toEqual({
      familyName: 'Testcase',
      givenName: 'Ada May',
      sex: 'female',
      birthDate: '2027-02-01',
      birthTime: START.at,
    });
    expect(readFhir(patient({ birthDate: '1950-03' })).said[0].details).toMatchObject({
      birthDate: null,
      birthYear: '1950',
    });
    expect(readFhir(patient({ birthDate: '2027-02-04' })).problems).toEqual([
      '"Patient/p": birthDate is in the future',
    ]);
  });

  it('that was sent earlier is found by its reference, and an unknown one is not guessed', () => {
    const allergy = { resourceType: 'AllergyIntolerance', id: 'a', code: { text: 'Codeine' } };
    const patient = { reference: 'fhir/Patient/7/_history/2' };
    const reader = new FhirReader(JSON.stringify({ ...allergy, patient }), CONVENTIONS);
    expect(reader.strangers).toEqual(['Patient/7']);
    expect(reader.read(new Map([['Patient/7', 'B2']]))).toMatchObject([{ number: 'B2' }]);
    expect([reader.read(new Map()), reader.problems]).toEqual([[], [expect.stringContaining('has not been sent')]]);
    expect(readFhir({ ...allergy, subject: null }).problems).toEqual([expect.stringContaining('names no patient')]);
  });
});

describe('an Encounter', () => {
  const stay = (more) => ({
    resourceType: 'Encounter',
    id: 'e',
    status: 'in-progress',
    class: { code: 'IMP' },
    ...more,
  });
  const at = (display, more) => ({ location: { display }, ...more });
  const moves = (...resources) =>
    readFhir(...resources).values.flatMap((each) => (each?.ward ? [[each.ward, each.at]] : []));

  it.each([{ class: { code: 'AMB' } }, { class: {} }, { status: 'planned' }])('with %j is no stay', (more) =>
    expect(readFhir(stay(more))).toMatchObject({ reports: [], notes: [expect.stringContaining('not a stay')] }),
  );

  it('may give its class as HL7 v2 does', () =>
    expect(moves(stay({ class: { code: 'I' }, location: [at('North')] }))).toEqual([['North', NOW.at]]));

  it('follows the wards, and leaves out beds and plans', () => {
    const bed = at('Bed 4', { physicalType: coded('bd') });
    const icu = { location: { reference: 'Location/icu' }, period: { start: period.end } };
    const location = [at('North'), bed, icu, at('Theatre', { status: 'planned' })];
    expect(moves(stay({ period, location }), { resourceType: 'Location', id: 'icu', name: 'ICU' })).toEqual([
      ['North', START.at],
      ['ICU', END.at],
    ]);
    expect(moves(stay({ location: [bed] }))).toEqual([['Bed 4', NOW.at]]);
    expect(readFhir(stay({ location: [at()] })).problems).toEqual(['"Encounter/e": A location has no name']);
  });

  it.each([
    [{ period }, null],
    [
      { period, status: 'finished' },
      { discharged: END, died: false, neverAdmitted: false },
    ],
    [
      { status: 'finished', hospitalization: { dischargeDisposition: coded('exp') } },
      { discharged: NOW, died: true, neverAdmitted: false },
    ],
    [{ status: 'entered-in-error' }, { discharged: NOW, died: false, neverAdmitted: true }],
  ])('with %j ends as %j', (more, end) => expect(readFhir(stay(more)).values.at(-1)).toEqual(end));

  it('is known by its visit number, its id or its start', () => {
    const key = (more) => readFhir(stay({ period, ...more })).reports[0].key;
    const identifier = [{ type: coded('VN'), value: 'V1' }];
    expect(key({ identifier, id: 'other' })).toBe(key({ identifier }));
    expect(new Set([key({ identifier }), key(), key({ id: undefined })]).size).toBe(3);
  });
});

describe('a MedicationRequest', () => {
  const request = (more) => ({
    resourceType: 'MedicationRequest',
    id: 'r',
    status: 'active',
    intent: 'order',
    medicationCodeableConcept: { text: 'Cefazolin' },
    authoredOn: period.start,
    ...more,
  });
  const order = (dosage) => readFhir(request({ dosageInstruction: [dosage] })).values[0];

  it.each([
    [{ period: 8, periodUnit: 'h' }, 'every 8 hours'],
    [{ period: 1, periodUnit: 'd' }, 'daily'],
    [{ frequency: 3, period: 1, periodUnit: 'd' }, '3 times daily'],
    [{ frequency: 1, frequencyMax: 2, period: 1, periodUnit: 'd' }, '1-2 times daily'],
    [{ period: 1, periodMax: 2, periodUnit: 'd' }, 'every 1-2 days'],
    [{ frequency: 3, period: 1, periodUnit: 'wk' }, '3 times every 1 weeks'],
    [undefined, 'BID'],
  ])('repeating %j is given %s', (repeat, frequency) =>
    expect(order({ timing: { repeat, code: coded('BID') } }).frequency).toBe(frequency),
  );

  it('gives its dose or range, its route and whether it is only when required', () => {
    const route = { text: 'Intravenous route (qualifier value)' };
    expect(order({ route, doseAndRate: [{ doseQuantity: { value: 2, unit: 'g' } }] })).toMatchObject({
      dose: '2',
      unit: 'g',
      route: 'Intravenous',
      frequency: null,
      start: START,
      stop: null,
    });
    const doseRange = { low: { value: 2.5, code: 'mg' }, high: { value: 5, code: 'mg' } };
    expect(order({ asNeededCodeableConcept: { text: 'Pain' }, doseAndRate: [{ doseRange }] })).toMatchObject({
      dose: '2.5-5',
      unit: 'mg',
      route: null,
      frequency: 'when required',
    });
  });

  it.each([
    [{ code: { coding: [{ code: '1' }, { display: 'Meropenem' }] } }, 'Shown', 'Meropenem'],
    [{}, 'Shown', 'Shown'],
    [
      {
        ingredient: [{ itemCodeableConcept: coded('Piperacillin') }, {}, { itemCodeableConcept: coded('Tazobactam') }],
      },
      undefined,
      'Piperacillin + Tazobactam',
    ],
    [{}, undefined, undefined],
  ])('of the Medication %j, shown as %s, is for %s', (medication, display, drugText) => {
    const contained = [{ resourceType: 'Medication', id: 'm', ...medication }];
    const named = { medicationCodeableConcept: undefined, medicationReference: { reference: '#m', display } };
    expect(readFhir(request({ contained, ...named })).values[0]?.drugText).toBe(drugText);
  });

  it.each([{ status: 'draft' }, { status: 'cancelled' }, { doNotPerform: true }, { intent: 'proposal' }])(
    'with %j is no order',
    (more) => expect(readFhir(request(more)).reports).toEqual([{ ...readFhir(request()).reports[0], value: null }]),
  );

  it('that was entered in error is taken back', () =>
    expect(readFhir(request({ status: 'entered-in-error' })).values).toMatchObject([
      { drugText: 'Cefazolin', inError: true },
    ]));

  it.each(['stopped', 'completed', 'on-hold'])('that is %s ended when it was last updated', (status) =>
    expect(readFhir(request({ id: undefined, status, meta: { lastUpdated: period.end } })).values[1]).toEqual({
      at: END.at,
    }),
  );
});

describe('a MedicationAdministration', () => {
  const dose = (more) =>
    readFhir({
      resourceType: 'MedicationAdministration',
      id: 'd',
      status: 'completed',
      medicationCodeableConcept: { text: 'Vancomycin' },
      effectivePeriod: period,
      ...more,
    });

  it('gives its amount and how long it ran', () => {
    expect(dose({ dosage: { dose: { value: 1500, unit: 'mg' }, route: coded('IV') } }).values).toEqual([
      { drugText: 'Vancomycin', given: START, dose: '1500', unit: 'mg', route: 'IV', infusionMinutes: 90 },
    ]);
    expect(dose({ effectivePeriod: undefined, effectiveDateTime: period.end }).values).toMatchObject([
      { given: END, dose: null, infusionMinutes: null },
    ]);
    expect(dose({ effectivePeriod: undefined }).problems).toEqual([expect.stringContaining('no effective time')]);
  });

  it.each([
    [{ status: 'not-done' }, { notGiven: 'Not given' }],
    [{ status: 'on-hold', statusReason: [{ text: 'Level high' }] }, { notGiven: 'Level high' }],
    [{ status: 'entered-in-error' }, { inError: true }],
  ])('with %j is %j, with or without an id', (more, status) => {
    for (const id of ['d', undefined]) {
      const [given] = dose({ id }).reports;
      expect(dose({ id, ...more }).reports).toEqual([{ ...given, value: { ...given.value, ...status } }]);
    }
    expect(dose({ ...more, effectivePeriod: undefined }).values).toEqual([null]);
  });

  it.each(['unknown', 'queried', undefined])('with status %s is held', (status) =>
    expect(dose({ status })).toMatchObject({
      reports: [],
      problems: [expect.stringContaining('whether it was given')],
    }),
  );
});

describe('an AllergyIntolerance', () => {
  const reaction = [
    { substance: { text: 'Amoxicillin' }, severity: 'severe', manifestation: [{ text: 'Anaphylaxis' }, {}] },
    { severity: 'mild', manifestation: [{ text: 'Rash' }] },
  ];
  const listing = (...allergies) => [{ allergies, ruledOut: false }];

  it.each([
    [{ reaction }, listing({ substance: 'Amoxicillin', reaction: 'Anaphylaxis, Rash', severity: 'severe' })],
    [{ code: { text: 'Codeine' } }, listing({ substance: 'Codeine', reaction: null, severity: null })],
    [{ reaction, verificationStatus: coded('refuted') }, [null]],
    [{ reaction, clinicalStatus: coded('resolved') }, [null]],
    [{ code: coded('409137002') }, listing()],
    [{ code: { text: 'No known latex allergy' } }, []],
    [{}, []],
  ])('with %j', (more, expected) =>
    expect(readFhir({ resourceType: 'AllergyIntolerance', ...more }).values).toEqual(expected),
  );
});

it.each([
  ['{', 'not a FHIR resource'],
  ['{"id":"1"}', 'not a FHIR resource'],
  ['{"resourceType":"Bundle","entry":{}}', 'not a list'],
  ['{"resourceType":"Bundle","entry":[null]}', 'holds no resource'],
])('refuses the whole of %s', (text, reason) => expect(() => new FhirReader(text, CONVENTIONS)).toThrow(reason));

const DEEP = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;

it.each([
  ['an object for an id', '"id":{"toString":1}', 'Its id is not text'],
  ['a list for an id', '"id":["a"]', 'Its id is not text'],
  ['a deep list for an id', `"id":${DEEP}`, 'Its id is not text'],
  [
    'a deep extension',
    `"id":"b","meta":{"lastUpdated":"2025-07-01T00:00:00Z"},"extension":${DEEP}`,
    'does not have the shape',
  ],
])('refuses only the resource that has %s', (_, fields, reason) => {
  const allergy = (own) =>
    `{"resource":{"resourceType":"AllergyIntolerance","patient":{"identifier":{"value":"A1"}},"code":{"text":"Penicillin"},${own}}}`;
  const entries = [allergy(fields), allergy('"id":"a"')];
  const reader = new FhirReader(`{"resourceType":"Bundle","entry":[${entries.join()}]}`, CONVENTIONS);
  expect([reader.read(new Map()).length, reader.problems]).toEqual([1, [expect.stringContaining(reason)]]);
});

it.each([null, '', ' '])('keeps two allergies apart when the id of each is %j', (id) => {
  const allergy = (text) => ({ resourceType: 'AllergyIntolerance', id, code: { text } });
  const { reports } = readFhir(allergy('Penicillin'), allergy('Latex'));
  expect(new Set(reports.map(({ key }) => key)).size).toBe(2);
});
