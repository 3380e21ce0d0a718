import { z } from 'zod';
import {
  ANY_CLINICIAN,
  SUPER_ADMINS,
  command,
  download,
  flag,
  id,
  instant,
  liveList,
  noInput,
  query,
  recorded,
} from '#kernel';
import { patientBanner } from '#patients/contract';
import { course, similarRecord } from './course.events.js';
import { courseInputs, dosedDrug, modelChoice, regimen } from './inputs.js';

const access = ANY_CLINICIAN;
const reviewed = { inputs: courseInputs, regimen: regimen.nullable().default(null) };

export const startCourse = command({
  path: '/api/vancomycin/courses',
  summary: "Save a patient's course, with the advice on it. A patient has one open course of a drug at a time.",
  access,
  input: z.object({ patientId: id, ...reviewed }),
  output: recorded,
});

export const reviewCourse = command({
  path: '/api/vancomycin/courses/:id/reviews',
  summary: 'Save a course again, with its new doses, levels and advice',
  access,
  input: z.object({ id, ...reviewed }),
  output: recorded,
});

export const closeCourse = command({
  path: '/api/vancomycin/courses/:id/closure',
  summary: 'End a course. It can then be shown as a similar patient.',
  access,
  input: z.object({ id }),
  output: recorded,
});

const courseRow = course
  .omit({ similar: true, forecasts: true })
  .extend({ id: z.uuid(), version: z.int(), drug: dosedDrug, patient: patientBanner });
export type CourseRow = z.infer<typeof courseRow>;

export const getCourse = query({
  path: '/api/vancomycin/courses/:id',
  summary: 'A course as it was last saved',
  access,
  input: z.object({ id }),
  output: courseRow,
  patientsShown: ({ patient }) => [patient.id],
});

export const getChartedCourse = query({
  path: '/api/vancomycin/patients/:id',
  summary: "The doses, levels and results of the last three weeks of a patient's chart, as a course takes them",
  access,
  input: z.object({ id, drug: dosedDrug.default('vancomycin') }),
  output: course.shape.inputs.pick({ doses: true, levels: true, creatinines: true, labs: true }).extend({
    patientId: z.uuid(),
    leftOut: z.array(z.object({ at: instant, reason: z.string() })),
    recent: z.string().nullable().describe('Why the patient may have the drug in their blood'),
  }),
  patientsShown: ({ patientId }) => [patientId],
});

export const getCoursePdf = query({
  path: '/api/vancomycin/courses/:id/pdf',
  summary: "A course's last review, for the medical record",
  access,
  input: z.object({ id }),
  output: download,
});

const openCourse = courseRow.omit({ inputs: true, note: true });
export type OpenCourse = z.infer<typeof openCourse>;
export const openCourses = liveList({
  name: 'vancomycin-courses',
  access,
  row: openCourse,
  patientShown: ({ patient }) => patient.id,
});

export const findSimilarCourses = query({
  method: 'POST',
  path: '/api/vancomycin/similar',
  summary: "The five nearest of this health service's earlier adult courses. None for a child, or on dialysis.",
  access,
  input: z.object({ inputs: courseInputs, except: id.optional() }),
  output: z.object({
    searched: z.int(),
    courses: z.array(similarRecord.extend({ originalVancAUCId: z.uuid(), score: z.number() })),
  }),
});

export const MAX_PAST_COURSES = 2000;

export const uploadPastCourses = command({
  path: '/api/vancomycin/past-courses',
  summary: 'Load past courses from a CSV, TSV or xlsx file. A course with a bad row is left out whole.',
  access: SUPER_ADMINS,
  file: { maxBytes: 20_000_000 },
  input: z.object({ dryRun: flag, monthFirst: flag }),
  output: z.object({
    position: z.string().optional(),
    accepted: z.int(),
    rejected: z.array(z.object({ row: z.int(), column: z.string().nullable(), reason: z.string() })),
    /** In a dry run, each course as it was understood. */
    courses: z.array(z.object({ courseId: z.string(), inputs: course.shape.inputs })).optional(),
  }),
});

export const getModelAccuracy = query({
  path: '/api/vancomycin/accuracy',
  summary: "Each model's bias and error in predicting this health service's later levels",
  access: { anyOf: ['superAdmin', 'pathwayPublisher', 'pharmacyTeam', 'amsTeam'] },
  input: noInput,
  output: z.object({
    courses: z.array(z.object({ state: similarRecord.shape.state, count: z.int() })),
    rows: z.array(
      z.object({
        model: modelChoice,
        adult: z.boolean(),
        levels: z.int(),
        biasPercent: z.number(),
        rmsePercent: z.number(),
      }),
    ),
  }),
});

export const getAdultModel = query({
  path: '/api/vancomycin/model',
  summary: 'The model that this health service starts with for an adult',
  access: 'signedIn',
  input: noInput,
  output: z.object({ model: modelChoice }),
});

export const chooseAdultModel = command({
  path: '/api/vancomycin/model',
  summary: 'Choose the model that this health service starts with for an adult',
  access: { anyOf: ['superAdmin', 'pathwayPublisher'] },
  input: z.object({ model: modelChoice.extract(['average', 'goti2018', 'thomson2009', 'colin2019']) }),
  output: recorded,
});
