import { z } from 'zod';
import { drugClass } from '#formulary/contract';
import { CHART_WRITERS, PATIENT_READERS, command, id, instant, noInput, person, query, recorded, text } from '#kernel';
import { birth } from './chart.events.js';
import { chartAllergy, chartCulture, chartDose, chartOrder, chartResult } from './chart.js';
import { disagreement, measurement, patientBanner, stay } from './chart.js';

export const findPatients = query({
  method: 'POST',
  path: '/api/patients/search',
  summary: 'Find up to 10 patients by number or name',
  access: PATIENT_READERS,
  input: z.object({ text: text(100).min(2, 'Type at least 2 characters') }),
  output: z.object({ patients: z.array(patientBanner) }),
  patientsShown: ({ patients }) => patients.map((patient) => patient.id),
});

export const findByNumber = query({
  method: 'POST',
  path: '/api/patients/by-number',
  summary: 'The patient with exactly this number, or the one whom they were merged into',
  access: PATIENT_READERS,
  input: z.object({ number: text(100) }),
  output: z.object({ patient: patientBanner.nullable() }),
  patientsShown: ({ patient }) => (patient ? [patient.id] : []),
});

export const getPatient = query({
  path: '/api/patients/:id',
  summary: 'A patient and their active orders',
  access: PATIENT_READERS,
  input: z.object({ id }),
  output: z.object({ patient: patientBanner, activeOrders: z.array(chartOrder) }),
  patientsShown: ({ patient }) => [patient.id],
});

const kidneyFunction = z.object({
  clearanceMlMin: z.number().nullable(),
  egfr: z.number().nullable(),
  egfrFormula: z.string().nullable(),
});

/** Every list is oldest first. */
export const wholeChart = z.object({
  patient: patientBanner,
  birth,
  weightsKg: z.array(measurement),
  heightsCm: z.array(measurement),
  stays: z.array(stay),
  orders: z.array(chartOrder),
  administrations: z.array(chartDose),
  dosesNotGiven: z.array(chartDose),
  /** `kidney` is set on a creatinine, from the age, weight and height of that time. */
  results: z.array(chartResult.extend({ kidney: kidneyFunction.nullable() })),
  cultures: z.array(
    chartCulture.extend({
      /** Each organism as it is read, with its markers, and the results that are inferred from its MICs and zones. */
      understood: z.array(z.object({ organism: z.string(), inferred: z.array(z.string()) })).optional(),
    }),
  ),
  /** The banner's allergies, with their sources. */
  allergies: z.array(chartAllergy),
  disagreements: z.array(disagreement),
  mergedRecords: z.array(z.object({ id: z.uuid(), number: z.string() })),
});
export type WholeChart = z.infer<typeof wholeChart>;

const shownChart = wholeChart.extend({
  version: z.int(),
  /** Each drug text that is, or looks like, a drug of a stewarded class. */
  stewarded: z.array(z.object({ drugText: z.string(), drugClass })),
  /** The last change by hand, if it was within 5 minutes. */
  recentSave: z.object({ by: person, at: instant }).nullable(),
});

export const getChart = query({
  path: '/api/patients/:id/chart',
  summary: "All that is known of a patient. A merged record's id gives the surviving chart.",
  access: PATIENT_READERS,
  input: z.object({ id }),
  output: shownChart.extend({
    /** Why the patient may have vancomycin in their blood already, such as "an active vancomycin order". */
    recentVancomycin: z.string().nullable(),
  }),
  patientsShown: ({ patient }) => [patient.id],
});

export const FACTS_ON_FIRST_PAGE = 500;
export const MOST_FACTS_ON_A_PAGE = 1_000_000;

export const getChartPage = query({
  path: '/api/patients/:id/chart/latest',
  summary: "A patient's chart with only the latest results and doses, about `count` of them",
  access: PATIENT_READERS,
  input: z.object({
    id,
    count: z.coerce.number<number>().int().min(1).max(MOST_FACTS_ON_A_PAGE).default(FACTS_ON_FIRST_PAGE),
  }),
  output: shownChart.extend({
    /** Results and doses from before this are left out. Null if there are none. */
    from: instant.nullable(),
  }),
  patientsShown: ({ patient }) => [patient.id],
});

export const listDisagreements = query({
  path: '/api/disagreements',
  summary: 'What sources tell differently of current patients, where no rule can settle it',
  access: CHART_WRITERS,
  input: noInput,
  output: z.object({ patients: z.array(z.object({ patient: patientBanner, disagreements: z.array(disagreement) })) }),
  patientsShown: ({ patients }) => patients.map(({ patient }) => patient.id),
});

export const checkDisagreement = command({
  path: '/api/patients/:id/disagreements/check',
  summary: 'Say that a disagreement has been looked into, and that the chart is right as it is shown',
  access: CHART_WRITERS,
  input: z.object({ id, key: z.uuid() }),
  output: recorded,
});
