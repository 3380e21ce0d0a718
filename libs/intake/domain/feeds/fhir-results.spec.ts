import { timed } from '../../test/messages.js';
import { coded, readFhir } from '../../test/resources.js';

const [WRITTEN, TAKEN] = ['2027-02-01T08:00:00+08:00', timed('2027-02-01T00:00')];
const observation = (id, text, more) => ({ resourceType: 'Observation', id, status: 'final', code: { text }, ...more });
const link = (id) => ({ reference: `Observation/${id}` });
const report = (text, result, more) => ({
  resourceType: 'DiagnosticReport',
  id: 'r',
  status: 'final',
  code: { text },
  effectiveDateTime: WRITTEN,
  result,
  ...more,
});

describe('an Observation', () => {
  const read = (more) => readFhir(observation('o', 'Test', { effectiveInstant: WRITTEN, ...more }));

  it.each([
    [{ valueQuantity: { value: 0.4, comparator: '<', unit: 'mg per L', code: 'mg/L' } }, '<0.4', 'mg/L', null],
    [{ valueQuantity: { value: 0, unit: 'mm' } }, '0', 'mm', null],
    [{ valueInteger: 15 }, '15', null, null],
    [{ valueString: 'Haemolysed' }, null, null, 'Haemolysed'],
    [{ valueCodeableConcept: { text: 'Detected' } }, null, null, 'Detected'],
  ])('with %j', (value, amount, unitText, words) =>
    expect(read(value).values).toEqual([{ testText: 'Test', loinc: null, taken: TAKEN, amount, unitText, words }]),
  );

  it('gives each component as a result of its own, and takes each back', () => {
    const part = (text, value) => ({ code: { text }, valueQuantity: { value, code: 'mm[Hg]' } });
    const component = [part('Systolic', 120), part('Diastolic', 80)];
    const { reports, values } = read({ component });
    expect(values.map(({ testText, amount }) => `${testText} ${amount}`)).toEqual(['Systolic 120', 'Diastolic 80']);
    expect(reports[0].key).not.toBe(reports[1].key);
    expect(read({ component, status: 'entered-in-error' }).reports.slice(1)).toEqual(
      reports.map((each) => ({ ...each, value: { ...each.value, inError: true } })),
    );
  });

  it('has the specimen that it, its LOINC name or its report gives', () => {
    const code = {
      text: 'WCC',
      coding: [{ system: 'http://loinc.org', display: 'Leukocytes [#/volume] in Synovial fluid' }],
    };
    const specimens = [
      read({ valueInteger: 9, specimen: { display: 'Urine' } }),
      read({ valueInteger: 9, code }),
      readFhir(report('CSF count', [link('o')]), observation('o', 'WCC', { valueInteger: 9 })),
    ];
    expect(specimens.map(({ values }) => values[0].specimen)).toEqual(['Urine', 'Synovial fluid', 'CSF count']);
  });

  it('is taken back with its report, even if it is not sent again', () =>
    expect(readFhir(report('UEC', [link('o')], { status: 'cancelled' })).reports).toContainEqual({
      ...read({ valueInteger: 9 }).reports[0],
      value: null,
    }));

  it('notes a known test whose unit is not', () => {
    const code = { coding: [{ code: 'CR' }, { system: 'http://loinc.org', code: '2160-0' }] };
    expect(read({ id: undefined, code, valueQuantity: { value: 85, unit: 'furlongs' } })).toMatchObject({
      values: [{ loinc: '2160-0', amount: '85' }],
      notes: [expect.stringContaining('Creatinine cannot be converted')],
    });
  });

  it.each([
    [{ code: {} }, 'names no test'],
    [{ effectiveInstant: undefined }, 'no effective time'],
    [{ component: 7 }, 'does not have the shape'],
  ])('with %j is refused', (more, reason) =>
    expect(read({ valueInteger: 1, ...more })).toMatchObject({
      values: [],
      problems: [expect.stringContaining(reason)],
    }),
  );

  it("takes its report's time, whether it is sent beside the report or inside it", () => {
    const panel = report('UEC', [link('k'), { reference: '#na' }, link('unsent')], {
      effectiveDateTime: undefined,
      effectivePeriod: { start: WRITTEN },
      contained: [observation('na', 'Na', { valueInteger: 140 })],
    });
    expect(readFhir(observation('k', 'K', { valueInteger: 4 }), panel).values).toMatchObject([
      { testText: 'Na', amount: '140', taken: TAKEN },
      { testText: 'K', amount: '4', taken: TAKEN },
    ]);
  });
});

describe('a culture', () => {
  const organism = (id, text, more) => observation(id, 'Organism', { valueCodeableConcept: { text }, ...more });
  const culture = (members, more) =>
    readFhir(
      report(
        'Blood culture',
        members.map(({ id }) => link(id)),
        more,
      ),
      ...members,
    );

  it('gives each susceptibility to the organism that it derives from, or else the one before it', () => {
    const members = [
      organism('1', 'E. coli', { hasMember: [link('a')] }),
      observation('a', 'Ampicillin [Susceptibility]', { valueString: 'Resistant' }),
      organism('2', 'S. aureus'),
      organism('3', 'C. albicans', { status: 'entered-in-error' }),
      organism('4', '>100,000 cfu/mL'),
      observation('b', 'Meropenem', {
        derivedFrom: [link('1')],
        interpretation: [coded('S')],
        valueQuantity: { comparator: '<=', value: 0.25 },
      }),
    ];
    const susceptibilities = [
      { antimicrobialText: 'Ampicillin', interpretation: 'R', mic: null },
      { antimicrobialText: 'Meropenem', interpretation: 'S', mic: '<=0.25' },
    ];
    expect(culture(members).values).toEqual([
      {
        site: null,
        ward: null,
        isFinal: true,
        specimen: 'Blood culture',
        collected: TAKEN,
        isolates: [
          { organismText: 'E. coli', susceptibilities, subId: expect.any(String) },
          { organismText: 'S. aureus', susceptibilities: [], subId: expect.any(String) },
        ],
        panelKey: expect.any(String),
      },
      expect.objectContaining({ words: '>100,000 cfu/mL' }),
    ]);
  });

  it('has no growth only if it says so', () => {
    expect(culture([organism('1', 'No growth')]).values).toMatchObject([{ isFinal: true, isolates: [] }]);
    expect(culture([], { conclusion: 'Sterile' }).values).toMatchObject([{ isFinal: true, isolates: [] }]);
    expect(culture([organism('1')], { status: 'preliminary' }).values).toMatchObject([{ isFinal: false }]);
    expect(culture([organism('1', 'Positive')]).values[0].unread).toBe('Organism: Positive');
  });

  it('is timed by its specimen, or with a note by its issue', () => {
    const untimed = { status: 'partial', effectiveDateTime: undefined, id: undefined };
    const contained = [
      { resourceType: 'Specimen', id: 's', type: { text: 'Urine' }, collection: { collectedDateTime: WRITTEN } },
    ];
    expect(culture([], { ...untimed, contained, specimen: [{ reference: '#s' }] })).toMatchObject({
      values: [{ specimen: 'Urine', collected: TAKEN }],
      notes: [],
    });
    expect(culture([], { ...untimed, issued: WRITTEN, specimen: [{ display: 'Swab' }] })).toMatchObject({
      values: [{ specimen: 'Swab', collected: TAKEN }],
      notes: [expect.stringContaining('no collection time')],
    });
    expect(culture([], untimed).problems).toEqual([expect.stringContaining('It has no time')]);
  });

  it('is unread if a part of it is missing', () => {
    expect(culture([], { result: [link('unsent')] }).values[0].unread).toContain('not sent: Observation/unsent');
    expect(culture([observation('a', 'Ampicillin', { valueString: 'R' })]).values[0].unread).toBe('Ampicillin: R');
  });

  it('is taken back when it is cancelled', () => {
    const [first] = culture([organism('1', 'E. coli')]).reports;
    expect(culture([], { status: 'cancelled' }).reports).toEqual([{ ...first, value: null }]);
  });
});
