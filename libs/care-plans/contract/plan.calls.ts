import { z } from 'zod';
import { emailAddress, orBlank, phoneNumber } from '#health-services/contract';
import { CARE_BUILDERS, CARE_TEAM, command, id, liveList, optionalText, query, recorded, text } from '#kernel';
import { findPatients, patientBanner } from '#patients/contract';
import { MAX_TRIGGERS, newCarePoint, newTrigger } from './care-point.js';
import { alertRow, carePlan, planRow, planSettings, reading, team, type AlertRow, type PlanRow } from './plan.js';

/** The patient's id. Each patient has one plan, which begins with its first change. */
const patientInfoID = id;

export const addCarePoint = command({
  path: '/addnewcarepoint/',
  summary: "Add a care point, with any triggers, to a patient's plan",
  access: CARE_BUILDERS,
  input: z.object({ newCarePoint, patientInfoID }),
  output: recorded.extend({ carePointID: z.uuid() }),
});

export const addCarePointTrigger = command({
  path: '/addcarepointtrigger/',
  summary: 'Add a trigger to a care point',
  access: CARE_BUILDERS,
  input: z.object({ newTrigger, patientInfoID, carePointID: id }),
  output: recorded.extend({ triggerID: z.uuid() }),
});

export const removeCarePointTrigger = command({
  path: '/removecarepointtrigger/',
  summary: 'Remove a trigger from a care point',
  access: CARE_BUILDERS,
  input: z.object({ removedTriggerID: id, patientInfoID, carePointID: id }),
  output: recorded,
});

export const changeCarePointTriggers = command({
  path: '/carepointtriggerschange/',
  summary:
    "Replace a care point's triggers. One that is unchanged carries on, and the point's other fields are ignored.",
  access: CARE_BUILDERS,
  input: z.object({
    changedCarePoint: z.object({ id, triggers: z.array(newTrigger).max(MAX_TRIGGERS) }),
    patientInfoID,
  }),
  output: recorded,
});

export const deleteCarePoint = command({
  path: '/deletecarepoint/',
  summary: "Delete a care point. Its triggers stop, as do other points' triggers that name it.",
  access: CARE_BUILDERS,
  input: z.object({ deletedCarePointID: id, patientInfoID }),
  output: recorded,
});

export const reviseCarePoint = command({
  path: '/api/care-plans/:patientInfoID/points/:carePointID',
  summary: "Change a care point's details. Its triggers stay as they are.",
  access: CARE_BUILDERS,
  input: z.object({ newCarePoint, patientInfoID, carePointID: id }),
  output: recorded,
});

export const setPlanSettings = command({
  path: '/api/care-plans/:patientInfoID/settings',
  summary: 'Say how and when the patient is reached. A new number or address ends their links and sessions.',
  access: CARE_BUILDERS,
  input: planSettings.extend({
    patientInfoID,
    phone: orBlank(phoneNumber),
    email: orBlank(emailAddress),
    timeZone: text(60),
    teamPhone: optionalText(30),
  }),
  output: recorded,
});

export const setPlanRunning = command({
  path: '/api/care-plans/:patientInfoID/status',
  summary: 'Stop a plan, record that the patient opted out, or resume it',
  access: CARE_TEAM,
  input: z.object({ patientInfoID, status: z.enum(['running', 'optedOut', 'ended']) }),
  output: recorded,
});

export const sendCareLink = command({
  path: '/api/care-plans/:patientInfoID/link',
  summary: 'Send the patient a link to their plan now',
  access: CARE_TEAM,
  input: z.object({ patientInfoID }),
  output: recorded,
});

export const recordCareTask = command({
  path: '/api/care-plans/:patientInfoID/points/:carePointID/done',
  summary: "Record on the patient's behalf that a point was done, with its value if it is a test",
  access: CARE_TEAM,
  input: z.object({ patientInfoID, carePointID: id, value: reading.shape.value.nullable().default(null) }),
  output: recorded,
});

export const acknowledgeAlert = command({
  path: '/api/care-plans/:patientInfoID/alerts/:alertId/acknowledgement',
  summary: 'Take an alert off the worklist',
  access: CARE_TEAM,
  input: z.object({ patientInfoID, alertId: id, note: optionalText(1000) }),
  output: recorded,
});

export const getCarePlan = query({
  path: '/api/care-plans/:patientInfoID',
  summary: "A patient's plan, which is empty at version 0",
  access: CARE_TEAM,
  input: z.object({ patientInfoID }),
  /** `patientId` is the record that holds the plan, which may have been merged into `patient`. */
  output: z.object({
    patientId: z.uuid(),
    patient: patientBanner,
    version: z.int(),
    plan: carePlan,
    /** The teams in which nobody has an active account. */
    emptyTeams: z.array(team),
  }),
  patientsShown: ({ patient }) => [patient.id],
});

/** A builder may find a patient without being allowed to read the chart. */
export const findCarePatients = { ...findPatients, path: '/api/care-plan-patients', access: CARE_TEAM };

const patientShown = ({ patientId }: { patientId: string }) => patientId;

export const carePlans = liveList<PlanRow>({ name: 'care-plans', access: CARE_TEAM, row: planRow, patientShown });
/** Every alert that nobody has acknowledged. */
export const careAlerts = liveList<AlertRow>({ name: 'care-alerts', access: CARE_TEAM, row: alertRow, patientShown });
