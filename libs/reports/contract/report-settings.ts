import { z } from 'zod';
import { AMS_TEAM, command, query, recorded, text, type EventOf } from '#kernel';
import { conditions } from './scope.js';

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

export const reportSettingsEvents = {
  ReportSettingsBegun: z.object({}),
  ScoreDefined: scoreDefinition,
  ScoreUndefined: z.object({ name: scoreName }),
  TreatmentsOfInterestChosen: z.object({ treatments }),
};
export type ReportSettingsEvent = EventOf<typeof reportSettingsEvents>;

export const reportSettings = z.object({ scores: z.array(scoreDefinition), treatments });
export type ReportSettings = z.infer<typeof reportSettings>;

export const getReportSettings = query({
  path: '/api/report-settings',
  summary: "The health service's named scores and treatments of interest",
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
