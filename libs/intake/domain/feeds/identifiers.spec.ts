import { FhirReader, readHl7 } from '#intake/domain/feeds';
import { CONVENTIONS, hl7 } from '../../test/messages.js';
import { coded, readFhir } from '../../test/resources.js';

describe('in HL7', () => {
  const numberIn = (identifiers, assigningAuthorities) =>
    readHl7(hl7('ADT^A28', '20270203', '1', `PID|||${identifiers}`), { ...CONVENTIONS, assigningAuthorities }).said[0]
      .number;

  it.each([
    ['1^^^East^MR~2^^^West^MR', 'North, west', '2'],
    ['1^^^East^MR~2^^^&1.2.3&ISO^PI', 'urn:oid:1.2.3', '2'],
    ['1^^^West^AN~2^^^West^MR', 'West', '2'],
    ['1^^^West^MR^^20100101^20200101~2^^^West^MR', 'West', '2'],
    ['1^^^East^MR~2^^^West^mr', 'West', '2'],
    ['1^^^East^MR~2^^^West^UR', 'West', '2'],
    ['1^^^East^MR~2', 'West', '2'],
    ['1^^^East^MR~2^^^Nation^NI', 'Nation', '2'],
    ['1^^^East^MR~2^^^General^MR', null, '2'],
    ['1^^^East^MR~2^^^West^MR', null, '1'],
  ])('the number among %s, for a service that names %s, is %s', (identifiers, own, number) =>
    expect(numberIn(identifiers, own)).toBe(number),
  );

  it("another authority's number, or a national one, is not taken", () => {
    expect(() => numberIn('1^^^East^MR', 'West')).toThrow('is from East');
    expect(() => numberIn('1^^^Nation^NI')).toThrow('no patient number');
  });
});

describe('in FHIR', () => {
  const [east, west] = ['east', 'west'].map((name) => ({
    system: `https://${name}.example/mrn`,
    type: coded('MR'),
    value: name,
  }));
  const national = { system: 'http://ns.electronichealth.net.au/id/hi/ihi/1.0', value: '8003600000000000' };
  const patient = { resourceType: 'Patient', id: 'p', identifier: [national, east, west] };
  const allergy = (subject) => ({ resourceType: 'AllergyIntolerance', code: { text: 'Codeine' }, subject });

  it("the service's own system picks the number", () => {
    const reader = new FhirReader(JSON.stringify(patient), { ...CONVENTIONS, assigningAuthorities: west.system });
    expect(reader.read(new Map())).toMatchObject([{ number: 'west' }]);
  });

  it('an old number yields to the one in use, whose type may be in words', () => {
    const identifier = [
      { ...west, value: 'old', use: 'old' },
      { ...west, type: { text: 'Medical record number' } },
    ];
    expect(readFhir({ ...patient, identifier }).said).toMatchObject([{ number: 'west' }]);
  });

  it.each([
    { identifier: national },
    { reference: `Patient?identifier=${encodeURIComponent(`${national.system}|${national.value}`)}` },
  ])('%j finds a Patient in the bundle, and is no record number without one', (subject) => {
    expect(readFhir(patient, allergy(subject)).said.map(({ number }) => number)).toEqual(['east', 'east']);
    expect(readFhir(allergy(subject))).toMatchObject({
      said: [],
      problems: [expect.stringContaining('not a record number')],
    });
  });

  it('a conditional reference gives a record number', () =>
    expect(readFhir(allergy({ reference: `Patient?identifier=${west.system}|B2` })).said).toMatchObject([
      { number: 'B2' },
    ]));

  it('a deletion of nothing known is left to a person, and the rest of its bundle is read', () => {
    const entry = [{ request: { method: 'DELETE', url: 'MedicationRequest/7' } }, { resource: patient }];
    const reader = new FhirReader(JSON.stringify({ resourceType: 'Bundle', entry }), CONVENTIONS);
    expect([[...reader.read(new Map()), ...reader.readDeletions(new Map())].length, reader.problems]).toEqual([
      1,
      [expect.stringContaining('MedicationRequest/7')],
    ]);
  });
});
