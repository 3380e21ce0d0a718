import { exampleRequest, searchSet, tryHook } from '#cds-hooks/contract';
import { advise, cardsFor, readRequest } from '#cds-hooks/domain';
import { STARTER_KNOWLEDGE } from '#formulary/domain';
import { RULES, STARTER_SETTINGS, tunedRules } from '#stewardship/domain';
import { NOW, ago, by, time, timeZone } from '../../stewardship/test/bedside.js';

export const subject = { reference: 'Patient/example' };
export const urine = {
  resourceType: 'DiagnosticReport',
  id: 'urine',
  status: 'final',
  subject,
  effectiveDateTime: ago(30),
  code: { text: 'Urine culture' },
  conclusion: 'No growth',
};
export const request = (drug, more = {}) =>
  withPrefetch(exampleRequest({ hook: 'order-sign', drug, allergy: '', creatinineUmolL: 70, ...more }, NOW), {
    cultures: searchSet(urine),
  });
export const medicine = (text, more = {}) => ({
  resourceType: 'MedicationRequest',
  id: text,
  status: 'active',
  intent: 'order',
  subject,
  authoredOn: ago(1),
  medicationCodeableConcept: { text },
  reasonCode: [{ text: 'Sepsis' }],
  ...more,
});
export const withPrefetch = (sent, prefetch) => ({ ...sent, prefetch: { ...sent.prefetch, ...prefetch } });
export const withContext = (sent, context) => ({ ...sent, context: { ...sent.context, ...context } });
export const without = (sent, ...keys) => ({
  ...sent,
  prefetch: Object.fromEntries(Object.entries(sent.prefetch).filter(([key]) => !keys.includes(key))),
});

/** What Wardlight holds of the example's patient. */
export function held({ approvals, rounds, orders = [], results, cultures, ...person } = {}) {
  const placement = { site: null, ward: 'North', bed: null, team: null, admitted: time(5) };
  const patient = {
    id: by.id,
    number: '1',
    birthDate: '1950-02-01',
    sex: 'female',
    allergies: null,
    placement,
    ...person,
  };
  return { chart: { patient, orders, results, cultures }, approvals, rounds };
}

export function cardsOf(
  sent,
  { patientCase, settings = STARTER_SETTINGS, knowledge = STARTER_KNOWLEDGE, pathways = {} } = {},
) {
  const conventions = { timeZone, now: NOW, patientNumberFormat: 'anythingGoes', knowledge: STARTER_KNOWLEDGE };
  const programmes = Object.keys(RULES).map((drugClass) => ({
    listContext: { knowledge, now: NOW, timeZone, drugClass, rules: tunedRules(drugClass, settings) },
    patientCase,
  }));
  const advice = advise(readRequest(tryHook.input.parse(sent), conventions), programmes, patientCase !== undefined);
  return cardsFor(advice, { publicUrl: 'https://wardlight.example', pathwaysFor: (drug) => pathways[drug] ?? [] });
}
export const topicsOf = (...given) =>
  cardsOf(...given).map(({ source, indicator }) => `${source.topic.code} ${indicator}`);
export const cardOn = (code, ...given) => cardsOf(...given).find(({ source }) => source.topic.code === code);
