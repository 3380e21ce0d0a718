import { z } from 'zod';
import type { EventOf } from '#kernel';

export const patientNumberFormat = z.enum([
  'anythingGoes',
  'letterFollowedBySevenNumbers',
  'sevenNumbers',
  'threeToEightNumbers',
  'eightNumbers',
]);
export type PatientNumberFormat = z.infer<typeof patientNumberFormat>;

/** The most that a `midIPUApprover` may decide on. */
const midApproverLimits = z.object({ maxCostDollars: z.number().min(0), maxDurationDays: z.int().min(0) });
export type MidApproverLimits = z.infer<typeof midApproverLimits>;

export const healthService = z.object({
  name: z.string(),
  timeZone: z.string(),
  patientNumberFormat,
  midApproverLimits,
});
export type HealthService = z.infer<typeof healthService>;

export const healthServiceEvents = { HealthServiceCreated: healthService };
export type HealthServiceEvent = EventOf<typeof healthServiceEvents>;
