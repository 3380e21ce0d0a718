import { z } from 'zod';
import { trafficLight } from '#formulary/contract';
import { liveList, noInput, query } from '#kernel';
import { chartOrder, patientBanner } from '#patients/contract';
import { interventionRecord } from './intervention.calls.js';
import { perDrugClass, type Programme } from './programmes.js';

/** The active orders of one drug. */
const course = z.object({
  drug: z.string(),
  trafficLight: trafficLight.nullable(),
  watched: z.boolean(),
  /** The first day is 1; 0 means that it has not started. Null when no order has a start. */
  dayOfTherapy: z.int().nullable(),
  orders: z.array(chartOrder),
});
export type Course = z.infer<typeof course>;

const flag = z.object({ code: z.string(), evidence: z.string() });
export type Flag = z.infer<typeof flag>;

const listRow = z.object({
  /** The patient's id. */
  id: z.uuid(),
  patientNumber: z.string(),
  ward: z.string(),
  patient: patientBanner,
  courses: z.array(course),
  flags: z.array(flag),
  /** This stay's, newest first. */
  interventions: z.array(interventionRecord),
});
export type ListRow = z.infer<typeof listRow>;

/** A flagged patient with no course of the class. The API gives these as `untreated`; a live list holds them as rows. */
export const isUntreated = (row: ListRow) => row.courses.length === 0;

export type ListPart = 'main' | 'other';

function wardList({ slug, team, drugClass }: Programme, part: ListPart) {
  const name = part === 'main' ? slug : `${slug}-other`;
  const access = { anyOf: [team] };
  return {
    drugClass: drugClass as 'opioid',
    part,
    live: liveList({ name, access, row: listRow, patientShown: ({ id }) => id }),
    call: query({
      path: `/api/lists/${name}`,
      summary: `Inpatients on ${part === 'main' ? 'a watched or flagged' : 'any other'} ${drugClass}`,
      access,
      input: noInput,
      output: z.object({ rows: z.array(listRow), untreated: z.array(listRow) }),
      patientsShown: ({ rows, untreated }) => [...rows, ...untreated].map(({ id }) => id),
    }),
  };
}
export type WardList = ReturnType<typeof wardList>;

export const wardLists = perDrugClass((programme) => ({
  main: wardList(programme, 'main'),
  other: wardList(programme, 'other'),
}));
