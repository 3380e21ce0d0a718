import { MINUTE_MS, numberAt } from './truth.js';

// FHIR R4 as a server's subscription sends it: each version of a resource whole, in a bundle with its patient.

const TERMS = 'http://terminology.hl7.org/CodeSystem';
const coded = (system, code, display) => ({ coding: [{ system, code, display }] });
const ROUTES = {
  IV: coded('http://snomed.info/sct', '47625008', 'Intravenous route'),
  PO: coded('http://snomed.info/sct', '26643006', 'Oral route'),
};

export function fhirMessages(world, patient, topics) {
  const stamp = (ms) => (ms ? world.local(ms).toISO({ suppressMilliseconds: true }) : undefined);
  const messages = [];

  function send(happenedMs, resourceType, id, fields) {
    const madeMs = happenedMs + world.dice.between(1, 50) * 1000;
    const number = numberAt(patient, happenedMs);
    const meta = { versionId: `${messages.length + 1}`, lastUpdated: stamp(madeMs) };
    const person = {
      resourceType: 'Patient',
      id: `p-${number}`,
      meta,
      gender: 'female',
      birthDate: patient.born,
      identifier: [{ type: coded(`${TERMS}/v2-0203`, 'MR'), system: 'urn:example:general:mrn', value: number }],
      name: [{ use: 'official', family: 'Testcase', given: [patient.givenName] }],
    };
    const link = {
      [resourceType === 'AllergyIntolerance' ? 'patient' : 'subject']: { reference: `Patient/${person.id}` },
    };
    const entry = [person, { resourceType, id, meta, ...link, ...fields }].map((resource) => ({ resource }));
    const text = JSON.stringify({ resourceType: 'Bundle', type: 'collection', timestamp: stamp(madeMs), entry });
    messages.push({ madeMs, door: 'fhir', text });
  }

  function encounter(stay, ms) {
    const hasLeft = ms === stay.dischargedMs;
    const moves = stay.moves.filter(({ atMs }) => atMs <= ms);
    send(ms, 'Encounter', `enc-${stay.id}`, {
      status: hasLeft ? 'finished' : 'in-progress',
      class: { system: `${TERMS}/v3-ActCode`, code: 'IMP' },
      // Only some servers carry the admission system's visit number.
      ...(stay.id % 2 && { identifier: [{ type: coded(`${TERMS}/v2-0203`, 'VN'), value: `V${stay.id}` }] }),
      period: { start: stamp(stay.admittedMs), end: hasLeft ? stamp(ms) : undefined },
      ...(hasLeft && {
        hospitalization: { dischargeDisposition: coded(`${TERMS}/discharge-disposition`, stay.died ? 'exp' : 'home') },
      }),
      location: moves.map(({ ward, atMs }, index) => ({
        location: { display: ward },
        status: hasLeft || index < moves.length - 1 ? 'completed' : 'active',
        period: { start: stamp(atMs), end: stamp(moves[index + 1]?.atMs ?? (hasLeft ? ms : null)) },
      })),
    });
  }

  for (const stay of patient.stays) {
    if (topics.includes('stays')) {
      for (const ms of [...stay.moves.map(({ atMs }) => atMs), stay.dischargedMs].filter(Boolean)) encounter(stay, ms);
      send(stay.admittedMs, 'AllergyIntolerance', `all-${patient.number}`, {
        clinicalStatus: coded(`${TERMS}/allergyintolerance-clinical`, 'active'),
        code: patient.allergy
          ? { text: patient.allergy }
          : coded('http://snomed.info/sct', '716186003', 'No known allergy'),
      });
    }
    for (const { id, drug, mg, writtenMs, startMs, stopMs, ceasedMs, doses } of stay.orders) {
      const medicine = { medicationCodeableConcept: { text: drug.names[2] } };
      const dose = { value: mg / 1000, unit: 'g', system: 'http://unitsofmeasure.org', code: 'g' };
      const boundsPeriod = { start: stamp(startMs), end: stamp(stopMs) };
      const timing = { repeat: { boundsPeriod, frequency: 1, period: drug.hours, periodUnit: 'h' } };
      const request = (ms, status) =>
        send(ms, 'MedicationRequest', `req-${id}`, {
          ...medicine,
          status,
          intent: 'order',
          authoredOn: stamp(writtenMs),
          dosageInstruction: [{ timing, route: ROUTES[drug.route], doseAndRate: [{ doseQuantity: dose }] }],
        });
      if (topics.includes('orders')) {
        request(writtenMs, 'active');
        if (ceasedMs) request(ceasedMs, 'stopped');
      }
      for (const { id, atMs, fate, takenBackMs } of topics.includes('doses') ? doses : []) {
        const record = (ms, status) =>
          send(ms, 'MedicationAdministration', `adm-${id}`, {
            ...medicine,
            status,
            effectiveDateTime: stamp(atMs),
            dosage: { route: ROUTES[drug.route], dose },
            ...(fate === 'held' && { statusReason: [{ text: 'Fasting' }] }),
          });
        record(atMs, fate === 'held' ? 'not-done' : 'completed');
        if (fate === 'error') record(takenBackMs, 'entered-in-error');
      }
    }
    for (const { id, kind, atMs, value } of topics.includes('results') ? stay.results : []) {
      send(atMs + 30 * MINUTE_MS, 'Observation', `obs-${id}`, {
        status: 'final',
        code: coded('http://loinc.org', kind.loinc, kind.names[0]),
        effectiveDateTime: stamp(atMs),
        valueQuantity: { value, unit: kind.unit, system: 'http://unitsofmeasure.org', code: kind.unit },
      });
    }
  }
  return messages;
}
