import { z } from 'zod';
import { id, keysOf, optionalText, personal, text } from '#kernel';
import { TESTS } from '#patients/contract';
import { survey } from '#surveys/contract';

export const POINT_TYPES = {
  customReminder: 'Reminder',
  survey: 'Survey',
  test: 'Home test',
  pathway: 'Pathway',
  appointment: 'Appointment',
  esaDose: 'ESA dose',
};

/** `possible` only catches slips of the finger. A test without it is positive or negative. */
export const HOME_TESTS = {
  covidTest: { name: 'COVID test', unit: '', possible: null },
  bloodGlucoseTest: { name: 'Blood glucose', unit: 'mmol/L', possible: [0.5, 50] },
  peakFlowMeter: { name: 'Peak flow', unit: 'litres per minute', possible: [30, 900] },
  pregnancyTest: { name: 'Pregnancy test', unit: '', possible: null },
} as const;
export const homeTest = z.enum(keysOf(HOME_TESTS), { error: 'Choose a test' });
export type HomeTest = z.infer<typeof homeTest>;

const { haemoglobin, creatinine, crp, inr, vancomycin } = TESTS;
/** The results on the chart that a trigger can watch. */
export const LAB_TESTS = { haemoglobin, creatinine, crp, inr, vancomycin };
export const labTest = z.enum(keysOf(LAB_TESTS));

export const MEASURES = { ...HOME_TESTS, ...LAB_TESTS };
export const measure = z.enum(keysOf(MEASURES), { error: 'Choose a result' });
export type Measure = z.infer<typeof measure>;

/** Days and times in a plan are on the patient's own clock. */
export const localDay = z.iso.date({ error: 'Enter a date' }).regex(/^20/, 'Enter a date from 2000 to 2099');
export const localTime = z
  .string({ error: 'Enter a time' })
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Write a time as 08:30');

const whole = (least: number, most: number) => {
  const error = `Enter a whole number from ${least} to ${most}`;
  return z.int({ error }).min(least, error).max(most, error);
};
const amount = (most: number) =>
  z.number({ error: 'Enter a number' }).positive('Enter a number above 0').max(most, `Enter at most ${most}`);

const when = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('at'), day: localDay, time: localTime }),
    z.object({
      kind: z.literal('repeating'),
      startsOn: localDay,
      endsOn: localDay.nullish(),
      everyDays: whole(1, 366),
      times: z.array(localTime).min(1, 'Give a time').max(8, 'Give at most 8 times'),
    }),
    /** Counted from each time that the other point is done. */
    z.object({ kind: z.literal('after'), pointId: id, hours: whole(0, 8784) }),
    z.object({ kind: z.literal('threshold'), measure, direction: z.enum(['above', 'below']), value: amount(10_000) }),
    z.object({ kind: z.literal('missed') }),
  ],
  { error: 'Choose at, repeating, after, threshold or missed' },
);
export type When = z.infer<typeof when>;

const action = z.discriminatedUnion(
  'kind',
  [
    z.object({ kind: z.literal('message') }),
    z.object({ kind: z.literal('alert') }),
    z.object({ kind: z.literal('start'), pointId: id }),
  ],
  { error: 'Choose message, alert or start' },
);

export const trigger = z.object({ id: z.uuid(), when, action });
export type Trigger = z.infer<typeof trigger>;

export const newTrigger = trigger.extend({ id: id.optional() });
export type NewTrigger = z.infer<typeof newTrigger>;

export const MAX_TRIGGERS = 20;
export const MAX_POINTS = 50;

/** The same six shapes serve as input, in a patient's events and in templates. Only their text and ids differ. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- The inferred result uses them.
function pointOf<Common extends z.ZodRawShape, Words extends z.ZodType, Note extends z.ZodType>(
  common: Common,
  words: Words,
  note: Note,
) {
  const point = z.object({ ...common, title: words, instructions: note });
  return z.discriminatedUnion(
    'type',
    [
      point.extend({ type: z.literal('customReminder') }),
      point.extend({ type: z.literal('survey'), survey }),
      /** A value outside `low` and `high`, or a positive one, is worrying. `advice` is never for a low glucose. */
      point.extend({
        type: z.literal('test'),
        test: homeTest,
        low: amount(900).nullish(),
        high: amount(900).nullish(),
        advice: note,
      }),
      point.extend({ type: z.literal('pathway'), pathwayId: id }),
      point.extend({
        type: z.literal('appointment'),
        day: localDay,
        time: localTime,
        minutes: whole(5, 1440),
        place: words,
      }),
      point.extend({
        type: z.literal('esaDose'),
        drug: words,
        dose: amount(100_000),
        unit: z.enum(['microgram', 'units'], { error: 'Choose microgram or units' }),
        route: z.enum(['SC', 'IV'], { error: 'Choose SC or IV' }),
        startsOn: localDay,
        time: localTime,
        /** Doses fall on these days of each cycle, counted from 0: a cycle of 7 with 0, 2 and 4 is three a week. */
        everyDays: whole(1, 90),
        cycleDays: z.array(whole(0, 89)).min(1).max(7).optional(),
        haemoglobinLowGL: whole(50, 200),
        haemoglobinHighGL: whole(50, 200),
      }),
    ],
    { error: `Choose one of ${keysOf(POINT_TYPES).join(', ')}` },
  );
}

/** A task that is not done within `withinHours` is missed. */
const kept = { id: z.uuid(), withinHours: z.int(), triggers: z.array(trigger) };

export const carePoint = pointOf(kept, z.string(), z.string().nullable());
export type CarePoint = z.infer<typeof carePoint>;

export const sealedCarePoint = pointOf(kept, personal, personal.nullable());

export const newCarePoint = pointOf(
  {
    id: id.optional(),
    withinHours: whole(1, 720).default(24),
    triggers: z.array(newTrigger).max(MAX_TRIGGERS).default([]),
  },
  text(100),
  optionalText(1000),
);
export type NewCarePoint = z.infer<typeof newCarePoint>;
