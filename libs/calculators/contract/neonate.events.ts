import { z } from 'zod';
import { keysOf, optionalText, text, type EventOf } from '#kernel';

export const NEONATE_CATEGORIES = {
  intubation: 'Intubation',
  bolus: 'Bolus and resuscitation',
  anticonvulsant: 'Anticonvulsants',
  antimicrobial: 'Antimicrobials',
};
export const DOSE_UNITS = { mg: 'mg', microgram: 'microgram', g: 'g', mL: 'mL', mmol: 'mmol', units: 'units' };

const orBlank = (schema: z.ZodNumber) => schema.nullable().default(null);
const positive = orBlank(
  z.number({ error: 'Enter a number' }).min(0.001, 'Enter 0.001 or more').max(1e6, 'Enter 1,000,000 or less'),
);
const whole = (max: number) =>
  orBlank(z.int({ error: 'Enter a whole number' }).min(0, `Enter 0 to ${max}`).max(max, `Enter 0 to ${max}`));
const cutoffKg = z.number({ error: 'Enter kilograms' }).min(0, 'Enter 0 to 9999').max(9999, 'Enter 0 to 9999');

/** One line of a service's table. A drug whose dose changes with weight, gestation or age has a line for each band. */
export const neonateEntry = z.object({
  drugID: text(60)
    .toLowerCase()
    .regex(/^[a-z0-9._-]*$/, 'Use letters, digits and hyphens'),
  category: z.enum(keysOf(NEONATE_CATEGORIES), {
    error: `Choose one of ${Object.keys(NEONATE_CATEGORIES).join(', ')}`,
  }),
  drugName: text(100),
  doseDescription: optionalText(200),
  route: text(60),
  interval: optionalText(100),
  doseUnit: z.enum(keysOf(DOSE_UNITS), { error: `Choose one of ${Object.keys(DOSE_UNITS).join(', ')}` }),
  /** Null until the service has a dose with a source. */
  lowerDoseOption: positive,
  upperDoseOption: positive,
  perWhat: z.enum(['kg', 'dose'], { error: 'Choose kg or dose' }).default('kg'),
  maxDose: positive,
  /** Dose units in each mL, as it is given: after any dilution. */
  concentration: positive,
  prepInstructions: optionalText(400),
  /** The line holds from the low weight up to, and not at, the high one. */
  lowEndCutoff: cutoffKg.default(0),
  highEndCutoff: cutoffKg.default(9999),
  /** Completed weeks at birth, and completed days since. Both ends are included. */
  gestationFromWeeks: whole(50),
  gestationToWeeks: whole(50),
  ageFromDays: whole(365),
  ageToDays: whole(365),
  source: optionalText(400),
});
export type NeonateEntry = z.infer<typeof neonateEntry>;

// The input's schema tidies text as it checks it, which a stored event has no need of.
const stored = neonateEntry.extend({
  doseDescription: z.string().nullable(),
  interval: z.string().nullable(),
  prepInstructions: z.string().nullable(),
  source: z.string().nullable(),
});
export { stored as storedNeonateEntry };

export const neonateTableEvents = {
  NeonateTableBegun: z.object({}),
  /** A new line, or a change to one. Either way it has no sign-offs. */
  NeonateDoseEntered: stored,
  NeonateDoseSignedOff: z.object({ drugID: z.string() }),
  NeonateDoseRemoved: z.object({ drugID: z.string() }),
};
export type NeonateTableEvent = EventOf<typeof neonateTableEvents>;
