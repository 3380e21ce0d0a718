import { z } from 'zod';
import { AMS_TEAM, command, id, noInput, query, recorded } from '#kernel';
import { patientBanner } from '#patients/contract';
import { STEWARDS, programmeClass } from './programmes.js';
import { hint, ownRuleDraft, ruleSetting, stewardshipSettings, teamHours } from './settings.events.js';

export const STATISTICS_DAYS = 365;

export const getStewardshipSettings = query({
  path: '/api/stewardship/settings',
  summary: "The health service's tuned rules, its own rules, its prescriber hints and its team's hours",
  access: STEWARDS,
  input: noInput,
  output: stewardshipSettings.extend({ version: z.int() }),
});

export const tuneRule = command({
  path: '/api/stewardship/rules/tuning',
  summary: "Switch a rule on or off, and set its weight and thresholds. It needs the flag of the rule's team.",
  access: STEWARDS,
  input: ruleSetting,
  output: recorded,
});

export const saveOwnRule = command({
  path: '/api/stewardship/own-rules',
  summary: 'Add a rule made of conditions or, with an `id`, change one',
  access: STEWARDS,
  input: ownRuleDraft.extend({ id: id.nullish() }),
  output: recorded,
});

export const removeOwnRule = command({
  path: '/api/stewardship/own-rules/:id/removal',
  summary: "Remove one of the health service's own rules",
  access: STEWARDS,
  input: z.object({ id }),
  output: recorded,
});

export const previewRule = query({
  method: 'POST',
  path: '/api/stewardship/own-rules/preview',
  summary: 'Who these conditions would flag now: the count, and the first 50',
  access: STEWARDS,
  input: ownRuleDraft.pick({ drugClass: true, conditions: true }),
  output: z.object({
    total: z.int(),
    /** Those of whom nothing is false, but something is not known. */
    lackingData: z.int(),
    /** A sentence for each drug, organism, allergen or ward that is not known. */
    unknownTerms: z.array(z.string()),
    flagged: z.array(z.object({ patient: patientBanner, evidence: z.string() })),
  }),
  patientsShown: ({ flagged }) => flagged.map(({ patient }) => patient.id),
});

const ruleYield = z.object({
  rule: z.string(),
  flaggedNow: z.int(),
  /** Patients in whom the flag was reviewed, dismissed or acted on. */
  seen: z.int(),
  /** Of those, the patients in whom it was dismissed, and in whom it led to an intervention. */
  dismissed: z.int(),
  intervened: z.int(),
});
export type RuleYield = z.infer<typeof ruleYield>;

export const getRuleYields = query({
  path: '/api/stewardship/rules/yields',
  summary: `How often each rule led to an intervention in the last ${STATISTICS_DAYS} days`,
  access: STEWARDS,
  input: z.object({ drugClass: programmeClass }),
  output: z.object({ rules: z.array(ruleYield) }),
});

export const saveHint = command({
  path: '/api/stewardship/hints',
  summary: 'Add a prescriber hint or, with a `hintID`, reword or retire one',
  access: AMS_TEAM,
  input: hint.extend({ hintID: hint.shape.hintID.nullish() }),
  output: recorded,
});

export const getHintUse = query({
  path: '/api/stewardship/hints/use',
  summary: 'Every hint, and how often each was sent, had an outcome, and was followed wholly or partly',
  access: 'signedIn',
  input: noInput,
  output: z.object({
    version: z.int(),
    wordings: stewardshipSettings.shape.hints,
    /** Only those that have been sent. */
    hints: z.array(z.object({ hintID: z.int(), sent: z.int(), answered: z.int(), followed: z.int() })),
  }),
});

export const setTeamHours = command({
  path: '/api/stewardship/hours',
  summary: 'Set when the antimicrobial team is in. At other times, emergency codes can be taken.',
  access: AMS_TEAM,
  input: teamHours,
  output: recorded,
});
