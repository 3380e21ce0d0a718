import { z } from 'zod';
import { instant, person, personal } from '#kernel';

/** Where the patient was when something was recorded. All null for someone who was not on a ward. */
export const whereabouts = z.object({
  site: z.string().nullable(),
  ward: z.string().nullable(),
  team: z.string().nullable(),
  admittedAt: instant.nullable(),
});
export type Whereabouts = z.infer<typeof whereabouts>;

export const signature = z.object({ by: person, at: instant });
export type Signature = z.infer<typeof signature>;

export const enteredInError = z.object({ why: personal });

/** What the state of each record about a patient has. One that is `inError` stays in the history, and counts nowhere. */
export const entry = z.object({
  patientId: z.uuid(),
  recordedBy: person,
  recordedAt: instant,
  inError: signature.extend({ why: z.string() }).nullable(),
});
export type Entry = z.infer<typeof entry>;

export const stored = { id: z.uuid(), version: z.int() };

export const wholeNumber = (least: number, most: number) => {
  const error = `Enter a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, error).max(most, error);
};

/** A choice that may be left out. Missing, null and blank all become null. */
export const optional = <Schema extends z.ZodType>(schema: Schema) =>
  z
    .union([schema, z.literal('')], { error: 'Choose one of the options' })
    .nullish()
    .transform((value) => (value === '' ? null : (value ?? null)) as z.output<Schema> | null);
