import { z } from 'zod';
import { AMS_TEAM, command, id, instant, keysOf, optionalText, query, recorded, text, type EventOf } from '#kernel';
import { reportName } from './report.calls.js';
import { conditions, term } from './scope.js';

/** No definition of these is known, so each health service gives its own. */
export const SCORE_NAMES = ['RAPA', 'ROPA', 'RATA'] as const;
const scoreName = z.enum(SCORE_NAMES);

/** Of the assessments that meet `denominator`, the percentage that also meet `numerator`. */
export const scoreDefinition = z.object({
  name: scoreName,
  meaning: text(200),
  numerator: conditions.min(1, 'Add a condition'),
  denominator: conditions,
});
export type ScoreDefinition = z.infer<typeof scoreDefinition>;

const treatments = z.array(text(500)).max(20, 'Choose at most 20');

export const BOUNDS = { atLeast: 'At least', atMost: 'At most' };

const target = z.object({
  measure: term,
  bound: z.enum(keysOf(BOUNDS)),
  value: z.number({ error: 'Enter a number' }).min(0, 'Enter 0 or more').max(1e9, 'Enter at most 1,000,000,000'),
});
export type Target = z.infer<typeof target>;
const targetsOfReport = z.object({ report: reportName, targets: z.array(target).max(20, 'Set at most 20') });

export const SURVEILLANCE_FIELDS = {
  month: 'Month',
  ward: 'Ward or ward group',
  drug: 'Drug',
  route: 'Route',
  ddd: 'DDDs',
  bedDays: 'Bed days',
  dddRate: 'DDDs per 1,000 bed days',
  text: 'Fixed text',
};
export const MONTH_FORMATS = {
  'yyyy-MM-dd': '2027-03-01',
  'yyyy-MM': '2027-03',
  'dd/MM/yyyy': '01/03/2027',
  'MM/yyyy': '03/2027',
  'MMM yyyy': 'Mar 2027',
  yyyyMM: '202703',
};

/** With no columns, the export is laid out as any report's. */
const surveillanceLayout = z.object({
  columns: z
    .array(z.object({ field: z.enum(keysOf(SURVEILLANCE_FIELDS)), heading: text(100), text: optionalText(100) }))
    .max(30, 'Use at most 30 columns'),
  monthFormat: z.enum(keysOf(MONTH_FORMATS)),
  wardGroups: z.array(z.object({ ward: text(200), group: text(100) })).max(500, 'Group at most 500 wards'),
});
export type SurveillanceLayout = z.infer<typeof surveillanceLayout>;

/** A prescriber's name as orders write it, and the account that may read its figures. */
const link = z.object({ name: text(200), userId: id.nullable() });

export const reportSettingsEvents = {
  ReportSettingsBegun: z.object({}),
  ScoreDefined: scoreDefinition,
  ScoreUndefined: z.object({ name: scoreName }),
  TreatmentsOfInterestChosen: z.object({ treatments }),
  TargetsSet: targetsOfReport,
  SurveillanceLaidOut: surveillanceLayout,
  ComparisonSet: z.object({ isCompared: z.boolean() }),
  PrescriberLinked: link,
  /** Null stops the quarterly e-mails. */
  FeedbackScheduled: z.object({ dueAt: instant.nullable() }),
};
export type ReportSettingsEvent = EventOf<typeof reportSettingsEvents>;

export const reportSettings = z.object({
  scores: z.array(scoreDefinition),
  treatments,
  targets: z.array(targetsOfReport),
  surveillance: surveillanceLayout,
  isCompared: z.boolean(),
  feedbackDueAt: instant.nullable(),
});
export type ReportSettings = z.infer<typeof reportSettings> & { readonly links: z.infer<typeof link>[] };

export const getReportSettings = query({
  path: '/api/report-settings',
  summary: "The health service's named scores, treatments of interest, targets and surveillance layout",
  access: 'signedIn',
  input: z.object({}),
  output: reportSettings.extend({ version: z.int() }),
});

export const defineScore = command({
  path: '/api/report-settings/scores',
  summary: 'Say what RAPA, ROPA or RATA counts in this health service',
  access: AMS_TEAM,
  input: scoreDefinition,
  output: recorded,
});

export const undefineScore = command({
  path: '/api/report-settings/scores/:name/removal',
  summary: "Remove a score's definition",
  access: AMS_TEAM,
  input: z.object({ name: scoreName }),
  output: recorded,
});

export const chooseTreatments = command({
  path: '/api/report-settings/treatments',
  summary: 'Choose the treatments of interest',
  access: { anyOf: ['amsTeam', 'kpiUser'] },
  input: z.object({ treatments }),
  output: recorded,
});

export const setTargets = command({
  path: '/api/report-settings/targets',
  summary: "Set the health service's targets for one report's headline figures, in place of those that it had",
  access: AMS_TEAM,
  input: targetsOfReport,
  output: recorded,
});

export const layOutSurveillance = command({
  path: '/api/report-settings/surveillance',
  summary: 'Choose the columns, headings and ward groups of the surveillance export',
  access: { anyOf: ['amsTeam', 'pharmacyTeam'] },
  input: surveillanceLayout,
  output: recorded,
});

export const setComparison = command({
  path: '/api/report-settings/comparison',
  summary: "Let other health services that do the same see this one's rates, unnamed; or stop",
  access: { anyOf: ['amsTeam', 'admin'] },
  input: z.object({ isCompared: z.boolean() }),
  output: recorded,
});

export const listPrescriberLinks = query({
  path: '/api/report-settings/prescribers',
  summary: 'Each prescriber whom orders name, the account that is linked to them, and the accounts that could be',
  access: AMS_TEAM,
  forPeopleOnly: true,
  input: z.object({}),
  output: z.object({
    /** `likelyId` is the one account of the same name. Anyone can change their own name, so it is only a suggestion. */
    prescribers: z.array(link.extend({ likelyId: id.nullable() })),
    accounts: z.array(z.object({ id, name: z.string(), email: z.string() })),
  }),
});

export const linkPrescriber = command({
  path: '/api/report-settings/prescribers',
  summary: "Let an account read the figures of a prescriber's orders as its own, or with null nobody",
  access: AMS_TEAM,
  input: link,
  output: recorded,
});

export const scheduleFeedback = command({
  path: '/api/report-settings/feedback',
  summary: 'Start or stop the quarterly e-mail that links each prescriber to their own figures',
  access: AMS_TEAM,
  input: z.object({ isOn: z.boolean() }),
  output: recorded,
});
