import { PREFETCH } from '#cds-hooks/contract';
import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { readRequest } from './prefetch.js';

const conventions = {
  timeZone: 'UTC',
  patientNumberFormat: 'anythingGoes',
  now: '2027-02-03T06:00:00.000Z',
  knowledge: STARTER_KNOWLEDGE,
};

it('reads the same chart from a medical record with `_include` and from one without', () => {
  const about = { subject: { reference: 'Patient/p' }, status: 'final', effectiveDateTime: '2027-02-02T06:00:00Z' };
  const medicationReference = { reference: 'Medication/m', display: 'Warfarin' };
  const order = {
    resourceType: 'MedicationRequest',
    id: 'o',
    ...about,
    status: 'active',
    intent: 'order',
    medicationReference,
  };
  const medication = { resourceType: 'Medication', id: 'm', code: { text: 'Warfarin' } };
  const result = [{ reference: 'Observation/g' }];
  const report = { resourceType: 'DiagnosticReport', id: 'r', ...about, code: { text: 'Blood culture' }, result };
  const valueCodeableConcept = { text: 'Escherichia coli' };
  const growth = { resourceType: 'Observation', id: 'g', ...about, code: { text: 'Organism' }, valueCodeableConcept };
  const bundle = (...all) => ({ resourceType: 'Bundle', entry: all.map((resource) => ({ resource })) });
  const read = (details) => {
    const prefetch = { medications: bundle(order), cultures: bundle(report), results: bundle(growth), ...details };
    const { chart, problems } = readRequest(
      { hook: 'patient-view', context: { patientId: 'p' }, prefetch },
      conventions,
    );
    return { problems, facts: [...chart.claims.values()].flatMap((claims) => [...claims.values()].flat()) };
  };

  const without = read({ medicationDetails: { resourceType: 'OperationOutcome' } });
  expect(without).toEqual(
    read({ medicationDetails: bundle(order, medication), cultureDetails: bundle(report, growth) }),
  );
  expect(without.problems).toEqual([]);
  expect(without.facts.flatMap(({ value }) => value ?? [])).toMatchObject([
    { isolates: [{ organismText: 'Escherichia coli' }] },
    { drugText: 'Warfarin' },
  ]);
  for (const key of ['medications', 'doses', 'cultures']) expect(PREFETCH[key]).not.toContain('_include');
});

it('reads a discharge prescription as a draft, and a home medicine as an order', () => {
  const request = (text, code) => ({
    resourceType: 'MedicationRequest',
    id: text,
    status: 'active',
    intent: 'order',
    subject: { reference: 'Patient/p' },
    medicationCodeableConcept: { text },
    category: [{ coding: [{ code }] }],
  });
  const { drafts, chart } = readRequest(
    {
      hook: 'order-sign',
      context: { patientId: 'p', draftOrders: request('Amoxicillin', 'discharge') },
      prefetch: { medications: request('Warfarin', 'community') },
    },
    conventions,
  );
  expect(drafts).toMatchObject([{ drugText: 'Amoxicillin' }]);
  expect([...chart.claims.get('OrderReported').values()]).toMatchObject([[{ value: { drugText: 'Warfarin' } }]]);
});

it.each([
  [null, 2],
  ['', 2],
  [{ value: 'a' }, 0],
  [['a'], 0],
])('lets no allergy or draft pass for another when the id of each is %j', (id, read) => {
  const bundle = (resourceType, field, ...texts) => ({
    resourceType: 'Bundle',
    entry: texts.map((text) => ({
      resource: { resourceType, id, subject: { reference: 'Patient/p' }, [field]: { text } },
    })),
  });
  const draftOrders = bundle('MedicationRequest', 'medicationCodeableConcept', 'Amoxicillin', 'Warfarin');
  const prefetch = { allergies: bundle('AllergyIntolerance', 'code', 'Penicillin', 'Latex') };
  const { drafts, chart, problems } = readRequest(
    { hook: 'order-sign', context: { patientId: 'p', draftOrders }, prefetch },
    conventions,
  );
  expect([drafts.length, chart.claims.get('AllergiesReported')?.size ?? 0]).toEqual([read, read]);
  expect(problems).toEqual(read ? [] : Array(2).fill(expect.stringContaining('id is not text')));
});
