import { z } from 'zod';
import { day, keysOf, text } from '#kernel';

/** E.164, which is what text message providers take. */
export const phoneNumber = z
  .string({ error: 'Enter a phone number' })
  .max(30, 'Use at most 30 characters')
  .overwrite((typed) => typed.replace(/[\s().-]/g, ''))
  .regex(/^\+[1-9]\d{7,14}$/, 'Start with the country code, as in +61 491 570 006');

/** For a field that a form may leave blank. */
export const orBlank = <Schema extends z.ZodType<unknown, string>>(schema: Schema) =>
  z
    .string()
    .trim()
    .nullish()
    .transform((value) => (value === '' ? null : (value ?? null)))
    .pipe(schema.nullable());

export const SHIFT_DAYS = {
  everyDay: 'Every day',
  weekdays: 'Monday to Friday',
  weekends: 'Saturday and Sunday',
  monday: 'Monday',
  tuesday: 'Tuesday',
  wednesday: 'Wednesday',
  thursday: 'Thursday',
  friday: 'Friday',
  saturday: 'Saturday',
  sunday: 'Sunday',
  oneDate: 'One date',
};

const timeOfDay = z.iso.time({ precision: -1, error: 'Use the 24-hour clock, as in 08:00' });

/** It starts on its days at `from`. If `until` is no later than that, it ends on the next day. */
export const shift = z.object({
  name: text(100),
  phone: phoneNumber,
  days: z.enum(keysOf(SHIFT_DAYS)),
  date: day.nullable(),
  from: timeOfDay,
  until: timeOfDay,
});
export type Shift = z.infer<typeof shift>;

export const ward = z.object({
  name: text(100),
  beds: z.int('Enter a whole number').min(0, 'Enter 0 or more').max(2000, 'Enter at most 2000').nullable(),
});

/** Patient data names a site as text, so a site is known by its name. */
export const site = z.object({
  name: text(100),
  wards: z.array(ward).max(300),
  /** Used whenever the roster names nobody. */
  onCallPhone: phoneNumber.nullable(),
  roster: z.array(shift).max(500),
});
export type Site = z.infer<typeof site>;
