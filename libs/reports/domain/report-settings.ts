import { stream } from '#kernel';
import { REPORTS, reportSettingsEvents, type ReportSettings } from '#reports/contract';
import { prescriberKey } from './prescribers.js';

export const NO_REPORT_SETTINGS: ReportSettings = {
  scores: [],
  treatments: [],
  targets: [],
  surveillance: { columns: [], monthFormat: 'yyyy-MM-dd', wardGroups: [] },
  isCompared: false,
  links: [],
  feedbackDueAt: null,
};

/** One for each health service, under its id. */
export const reportSettingsStream = stream({
  kind: 'report-settings',
  noun: 'report settings',
  events: reportSettingsEvents,
  beginsWith: 'ReportSettingsBegun',
  begin: () => NO_REPORT_SETTINGS,
  evolve(settings, { type, data }): ReportSettings {
    switch (type) {
      case 'TreatmentsOfInterestChosen':
      case 'ComparisonSet':
        return { ...settings, ...data };
      case 'ScoreDefined':
      case 'ScoreUndefined': {
        const others = settings.scores.filter(({ name }) => name !== data.name);
        return { ...settings, scores: type === 'ScoreDefined' ? [...others, data] : others };
      }
      case 'TargetsSet':
        return { ...settings, targets: [...settings.targets.filter(({ report }) => report !== data.report), data] };
      case 'SurveillanceLaidOut':
        return { ...settings, surveillance: data };
      case 'PrescriberLinked': {
        const others = settings.links.filter(({ name }) => prescriberKey(name) !== prescriberKey(data.name));
        return { ...settings, links: data.userId ? [...others, data] : others };
      }
      case 'FeedbackScheduled':
        return { ...settings, feedbackDueAt: data.dueAt };
    }
  },
  describe({ type, data }) {
    switch (type) {
      case 'ReportSettingsBegun':
        return 'began the report settings';
      case 'ScoreDefined':
        return `defined ${data.name} as "${data.meaning}"`;
      case 'ScoreUndefined':
        return `removed the definition of ${data.name}`;
      case 'TreatmentsOfInterestChosen':
        return 'chose the treatments of interest';
      case 'TargetsSet':
        return `set the targets of ${REPORTS[data.report].title}`;
      case 'SurveillanceLaidOut':
        return 'laid out the surveillance export';
      case 'ComparisonSet':
        return `${data.isCompared ? 'joined' : 'left'} the comparison of health services`;
      case 'PrescriberLinked':
        return `linked the prescriber ${data.name} to ${data.userId ? 'an' : 'no'} account`;
      case 'FeedbackScheduled':
        return `${data.dueAt ? 'scheduled' : 'stopped'} the prescribers' quarterly e-mail`;
    }
  },
});
