import { z } from 'zod';
import { ANY_ADMIN, SUPER_ADMINS, command, id, instant, person, query, recorded, text, type EventOf } from '#kernel';

const years = z.int({ error: 'Enter a whole number of years' }).min(0, 'Enter 0 or more').max(120, 'Enter at most 120');

/** A record is kept until both have passed: `years` since its last event, and the patient's turning `untilAge`. */
export const retention = z.object({ years, untilAge: years });
export type Retention = z.infer<typeof retention>;

export const retentionEvents = { RetentionAdopted: retention, RetentionChanged: retention };

// These outlive the patient's key, so a reason must not say who the patient is.
const reasoned = z.object({ reason: z.string() });
export const disposalEvents = {
  DisposalFileOpened: z.object({}),
  LegalHoldPlaced: reasoned,
  LegalHoldLifted: reasoned,
  ErasureRequested: reasoned,
  ErasureCancelled: z.object({}),
  /** The surviving record, and each that was merged into it. */
  ErasureConfirmed: z.object({ patientIds: z.array(z.uuid()) }),
  PatientErased: z.object({}),
};
export type DisposalEvent = EventOf<typeof disposalEvents>;

const signed = z.object({ by: person, at: instant });

/** What has been decided about keeping one patient's record. Its id is the patient's. */
export const disposal = z.object({
  hold: signed.extend(reasoned.shape).nullable(),
  request: signed.extend(reasoned.shape).nullable(),
  confirmation: signed.extend(disposalEvents.ErasureConfirmed.shape).nullable(),
  erasedAt: instant.nullable(),
});
export type Disposal = z.infer<typeof disposal>;

/** A super admin may name any health service. Left out, it is the caller's own. */
const inService = z.object({ healthServiceId: id.optional() });
const byNumber = inService.extend({ patientNumber: text(100), reason: text(500) });
const byId = inService.extend({ id });

export const listDisposals = query({
  path: '/api/disposals',
  summary: 'The retention period, and each legal hold and erasure',
  access: ANY_ADMIN,
  input: inService,
  output: z.object({
    retention: retention.nullable(),
    retentionVersion: z.int(),
    disposals: z.array(
      disposal.extend({
        id: z.uuid(),
        version: z.int(),
        patient: z.string(),
        birthDate: z.string().nullable(),
        /** Of the other records that an erasure would take too. */
        mergedNumbers: z.array(z.string()),
      }),
    ),
  }),
});

const keeping = <Input extends z.ZodObject>(path: string, summary: string, input: Input) =>
  command({ path: `/api/disposals${path}`, summary, access: ANY_ADMIN, input, output: recorded });

export const setRetention = keeping(
  '/retention',
  'Say how long records must be kept',
  inService.extend(retention.shape),
);
export const placeHold = keeping(
  '/holds',
  'Put a record under a legal hold, which cancels any request to erase it',
  byNumber,
);
export const liftHold = keeping('/:id/release', 'Lift a legal hold', byId.extend({ reason: text(500) }));
export const cancelErasure = keeping('/:id/cancellation', 'Cancel a request to erase a record', byId);
export const confirmErasure = keeping(
  '/:id/confirmation',
  "Confirm someone else's request. The patient's key is destroyed, for good.",
  byId,
);

export const requestErasure = {
  ...keeping('/erasures', "Ask for a patient's record to be erased", byNumber),
  access: SUPER_ADMINS,
};
