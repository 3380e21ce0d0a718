import { z } from 'zod';
import { CARE_BUILDERS, command, day, id, noInput, query, recorded, text, type EventOf } from '#kernel';
import { carePoint, localDay } from './care-point.js';

/** Its dates count from `firstDay`, and move together when it is used. */
export const template = z.object({ name: z.string(), firstDay: day, points: z.array(carePoint) });
export type Template = z.infer<typeof template>;

export const templateEvents = {
  CareTemplateSaved: template,
  CareTemplateRetired: z.object({}),
  CareTemplateRestored: z.object({}),
};
export type TemplateEvent = EventOf<typeof templateEvents>;

export const listCareTemplates = query({
  path: '/api/care-templates',
  summary: "The health service's templates, and the starters",
  access: CARE_BUILDERS,
  input: noInput,
  output: z.object({ templates: z.array(template.extend({ id: z.uuid(), isStarter: z.boolean() })) }),
});

export const saveCareTemplate = command({
  path: '/api/care-templates',
  summary: "Save a patient's care points as a template. ESA doses, and what identifies the patient, are left out.",
  access: CARE_BUILDERS,
  input: z.object({ name: text(100), patientInfoID: id }),
  output: recorded,
});

export const retireCareTemplate = command({
  path: '/api/care-templates/:id/retirement',
  summary: 'Retire a template; or, with retired: false, bring it back. Plans that were made from it carry on.',
  access: CARE_BUILDERS,
  input: z.object({ id, retired: z.boolean().default(true) }),
  output: recorded,
});

export const applyCareTemplate = command({
  path: '/api/care-plans/:patientInfoID/template',
  summary: "Add those of a template's care points that the plan is not already running",
  access: CARE_BUILDERS,
  input: z.object({ patientInfoID: id, templateId: id, startsOn: localDay }),
  output: recorded,
});
