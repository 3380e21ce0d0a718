import { z } from 'zod';
import { day, keysOf, text, type EventOf } from '#kernel';
import { TESTS, test } from '#patients/contract';
import { wholeNumber } from './common.js';
import { reason } from './intervention.events.js';
import { programmeClass } from './programmes.js';

export const weight = wholeNumber(1, 100);

const amount = z.number({ error: 'Enter a number' }).min(0, 'Enter 0 or more').max(100_000, 'Enter at most 100,000');

export const ruleSetting = z.object({
  rule: text(60),
  isOn: z.boolean(),
  weight,
  thresholds: z.array(z.object({ name: text(60), value: amount })).max(10),
});
export type RuleSetting = z.infer<typeof ruleSetting>;

export const MEASURES = { age: 'Age in years', weight: 'Weight in kg', clearance: 'Kidney function in mL/min' };
export const ROUTE_CHOICES = { any: 'Any route', iv: 'Intravenous', oral: 'By mouth' };

const comparison = { is: z.enum(['above', 'below']), value: amount };
const words = text(100);

/** A drug is named by its own name, its class (Carbapenem) or its category (laxative). */
export const condition = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('drug'), words, route: z.enum(keysOf(ROUTE_CHOICES)), fromDay: wholeNumber(1, 365) }),
  z.object({ kind: z.literal('noDrug'), words }),
  z
    .object({
      kind: z.literal('result'),
      test: z.enum([...test.options, 'other']),
      name: z.string().trim().max(100).optional().describe("For `other`, the laboratory's name for the test"),
      ...comparison,
    })
    .refine(({ test: chosen, name }) => chosen !== 'other' || name, { path: ['name'], error: 'Name the test' }),
  z.object({ kind: z.literal('measure'), measure: z.enum(keysOf(MEASURES)), ...comparison }),
  z.object({ kind: z.literal('organism'), words }),
  z.object({ kind: z.literal('indication'), words }),
  z.object({ kind: z.literal('allergy'), words }),
  z.object({ kind: z.literal('ward'), words }),
]);
export type Condition = z.infer<typeof condition>;

export const testNameIn = ({ test: chosen, name = '' }: Extract<Condition, { kind: 'result' }>) =>
  chosen === 'other' ? name : TESTS[chosen].name;

/** It flags a patient of whom every condition is true. */
export const ownRuleDraft = z.object({
  drugClass: programmeClass,
  title: text(80),
  conditions: z.array(condition).min(1, 'Add a condition').max(10, 'Use at most 10 conditions'),
  reason,
  weight,
  isOn: z.boolean(),
});
export const ownRule = ownRuleDraft.extend({ id: z.uuid() });
export type OwnRule = z.infer<typeof ownRule>;

export const hint = z.object({
  hintID: wholeNumber(1, 999),
  drugClass: programmeClass,
  hintDescription: text(500),
  /** No longer offered. */
  isRetired: z.boolean(),
});
export type Hint = z.infer<typeof hint>;

const timeOfDay = z.iso.time({ precision: -1, error: 'Write a time as 08:00' });

/** When the antimicrobial team answers requests. At any other time, emergency codes can be taken. */
export const teamHours = z.object({
  from: timeOfDay,
  until: timeOfDay,
  atWeekends: z.boolean(),
  closedDays: z.array(day).max(100, 'Give at most 100 days'),
});
export type TeamHours = z.infer<typeof teamHours>;

export const settingsEvents = {
  StewardshipSettingsAdopted: z.object({}),
  RuleTuned: ruleSetting,
  OwnRuleSaved: ownRule,
  OwnRuleRemoved: z.object({ id: z.uuid(), title: z.string() }),
  HintSaved: hint,
  TeamHoursSet: teamHours,
};
export type SettingsEvent = EventOf<typeof settingsEvents>;

export const stewardshipSettings = z.object({
  /** Only the rules that the health service has tuned. */
  tuned: z.array(ruleSetting),
  ownRules: z.array(ownRule),
  hints: z.array(hint),
  hours: teamHours,
});
export type StewardshipSettings = z.infer<typeof stewardshipSettings>;
