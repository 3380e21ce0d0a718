import { z } from 'zod';
import { instantAt } from './dates.js';

/** Control characters other than tab and line breaks, and halves of a surrogate pair. Postgres cannot store some. */
const UNPRINTABLE = /[^\P{Cc}\t\n\r]|\p{Cs}/u;

export const isPrintable = (value: string) => !UNPRINTABLE.test(value);

/** Text that may be empty. */
export const anyText = (maxLength: number) =>
  z
    .string({ error: 'Enter some text' })
    .trim()
    .max(maxLength, `Use at most ${maxLength} characters`)
    .refine(isPrintable, 'Remove the unprintable character');

export const text = (maxLength: number) => anyText(maxLength).min(1, 'Fill this in');

/** Text that may be left out. Missing, null and blank all become null. */
export const optionalText = (maxLength: number) =>
  anyText(maxLength)
    .nullish()
    .transform((value) => (value === '' ? null : (value ?? null)));

/** An earlier year is a slip, and Postgres has no year 0. */
const fromYear1000 = z.refine<string>((written) => !written.startsWith('0'), 'Check the year');

/** A day, with what to say when it is not one. */
export const dayField = (error?: string) => z.iso.date({ error }).check(fromYear1000);

/** A time in any zone, which is given back as an instant. */
export const timeField = (error?: string) =>
  z.iso
    .datetime({ offset: true, error })
    .check(fromYear1000)
    .transform((given) => instantAt(Date.parse(given)))
    // Its zone can take it back into the year 999.
    .check(fromYear1000);

export const instant = z.iso.datetime({ precision: 3 }).check(fromYear1000);
export const day = dayField();

/** Ids are compared as text, so they are kept in one case. */
export const id = z.uuid({ error: 'This is not a valid id' }).toLowerCase();

/** A switch in an address: `?dryRun=true`. */
export const flag = z
  .union([z.boolean(), z.stringbool()], { error: 'Use true or false' })
  .optional()
  .transform((value) => value ?? false);
