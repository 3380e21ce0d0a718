import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { readRequest } from './prefetch.js';

it('reads a discharge prescription as a draft, and a home medicine as an order', () => {
  const request = (text, code) => ({
    ...{ resourceType: 'MedicationRequest', id: text, status: 'active', intent: 'order' },
    ...{ subject: { reference: 'Patient/p' }, medicationCodeableConcept: { text }, category: [{ coding: [{ code }] }] },
  });
  const { drafts, chart } = readRequest(
    {
      hook: 'order-sign',
      context: { patientId: 'p', draftOrders: request('Amoxicillin', 'discharge') },
      prefetch: { medications: request('Warfarin', 'community') },
    },
    {
      timeZone: 'UTC',
      patientNumberFormat: 'anythingGoes',
      now: '2027-02-03T06:00:00.000Z',
      knowledge: STARTER_KNOWLEDGE,
    },
  );
  expect(drafts).toMatchObject([{ drugText: 'Amoxicillin' }]);
  expect([...chart.claims.get('OrderReported').values()]).toMatchObject([[{ value: { drugText: 'Warfarin' } }]]);
});
