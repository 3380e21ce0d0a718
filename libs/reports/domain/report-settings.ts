import { stream } from '#kernel';
import { reportSettingsEvents, type ReportSettings } from '#reports/contract';

export const NO_REPORT_SETTINGS: ReportSettings = { scores: [], treatments: [] };

/** One for each health service, under its id. */
export const reportSettingsStream = stream({
  kind: 'report-settings',
  noun: 'report settings',
  events: reportSettingsEvents,
  beginsWith: 'ReportSettingsBegun',
  begin: () => NO_REPORT_SETTINGS,
  evolve(settings, { type, data }): ReportSettings {
    if (type === 'TreatmentsOfInterestChosen') return { ...settings, ...data };
    const others = settings.scores.filter(({ name }) => name !== data.name);
    return { ...settings, scores: type === 'ScoreDefined' ? [...others, data] : others };
  },
  describe({ type, data }) {
    if (type === 'ScoreDefined') return `defined ${data.name} as "${data.meaning}"`;
    if (type === 'ScoreUndefined') return `removed the definition of ${data.name}`;
    return type === 'ReportSettingsBegun' ? 'began the report settings' : 'chose the treatments of interest';
  },
});
