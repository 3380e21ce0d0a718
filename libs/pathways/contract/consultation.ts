import { z } from 'zod';
import { id, instant, person, type EventOf } from '#kernel';

/** A page that was visited, and the option chosen on it. The last page has none. */
const visit = z.object({ pageId: id, title: z.string(), optionId: id.nullable(), answer: z.string().nullable() });

/** `label` names the regimen the same way in every pathway and version: "ceftriaxone IV + azithromycin IV". */
const reachedTreatment = z.object({
  pageId: id,
  widgetId: id,
  label: z.string(),
  drugs: z.array(z.object({ drug: z.string(), route: z.string() })),
});

const start = z.object({
  pathwayId: id,
  number: z.int(),
  title: z.string(),
  startedAt: instant,
  site: z.string().nullable(),
  ward: z.string().nullable(),
});

export const route = z.object({
  visits: z.array(visit),
  treatments: z.array(reachedTreatment),
  /** The last page has no way on. */
  finished: z.boolean(),
});
export type Route = z.infer<typeof route>;

export const issuedCode = z.object({ widgetId: id, code: z.string(), drug: z.string(), days: z.int(), patientId: id });
export type IssuedCode = z.infer<typeof issuedCode>;

export const consultationEvents = {
  ConsultationStarted: start,
  /** The whole route so far, which is shorter after a step back. */
  ConsultationRouteTaken: route,
  ConsultationCodeIssued: issuedCode,
};
export type ConsultationEvent = EventOf<typeof consultationEvents>;

export const consultation = z.object({
  ...start.shape,
  ...route.shape,
  user: person,
  /** Chosen at the start, or named for a code. */
  patientId: id.nullable(),
  codes: z.array(issuedCode),
});
export type Consultation = z.infer<typeof consultation>;
