import { SCORE_NAMES } from '#reports/contract';
import { INDICATOR_MEASURES } from '../data-sets/assessments.js';
import { NOT_RECORDED, inPeriod } from '../engine/index.js';
import { from, only, type LayOut } from './layout.js';

export const antimicrobialUse: LayOut = () => {
  const use = from('antimicrobialUse');
  const measures = ['daysOfTherapyRate', 'dddRate', 'daysOfTherapy', 'ddd', 'lengthOfTherapy'];
  const breakdowns = {
    class: 'class',
    ward: 'ward',
    route: 'route',
    trafficLight: 'traffic light',
    aware: 'AWaRe group',
  };
  return {
    headlines: [use.headlines(...measures, 'accessShare')],
    views: [
      use.bars('By drug', 'drug', ...measures),
      use.control('Days of therapy over time', 'daysOfTherapyRate'),
      use.control('DDDs over time', 'dddRate'),
      ...Object.entries(breakdowns).map(([grouping, name]) => use.bars(`By ${name}`, grouping, ...measures)),
    ],
  };
};

export const surveillance: LayOut = async ({ sources, scope }) => {
  const use = from('surveillanceUse', only('ageGroup', 'Adult', NOT_RECORDED));
  // National surveillance counts what was supplied.
  const prefersSupply = !scope.source && inPeriod((await sources.wardFigures()).supplied, scope).length > 0;
  return {
    scope: prefersSupply ? { ...scope, source: 'dispensing' } : scope,
    headlines: [use.headlines('ddd', 'dddRate')],
    views: [use.table('Monthly use', ['month', 'ward', 'drug', 'route'], 'ddd', 'dddRate')],
    mostGroups: 200_000,
    notes: [
      "Patients known to be under 18 are left out. Dispensing has no ages, so filter out children's wards. This follows the method of the National Antimicrobial Utilisation Surveillance Program, but is not its upload template. Wardlight has checked no layout against any programme's.",
    ],
  };
};

export const appropriateness: LayOut = async ({ sources }) => {
  const assessed = from('assessments');
  const { scores } = await sources.settings();
  const defined = SCORE_NAMES.filter((name) => scores.some((score) => score.name === name));
  const rates = ['appropriate', ...defined];
  return {
    headlines: [assessed.headlines(...rates, 'concordant', 'assessments')],
    views: [
      assessed.bars('By drug', 'drug', ...rates, 'assessments'),
      assessed.control('Appropriate prescriptions over time', 'appropriate'),
      assessed.bars('Scores', 'score', 'assessments'),
      assessed.bars('Why prescriptions fall short', 'reason', 'assessments'),
      assessed.bars('By ward', 'ward', ...rates, 'assessments'),
      assessed.bars('Guideline compliance', 'compliance', 'assessments'),
    ],
    notes: SCORE_NAMES.filter((name) => !defined.includes(name)).map(
      (name) => `${name} has not been defined by this health service.`,
    ),
  };
};

export const careStandard: LayOut = () => {
  const assessed = from('assessments');
  const documentation = ['indicationRecorded', 'planRecorded', 'reviewedInTwoDays'];
  return {
    headlines: [assessed.headlines(...INDICATOR_MEASURES, 'appropriate', 'assessments')],
    views: [
      assessed.table('By ward', ['ward'], 'concordant', 'approvedUnderPolicy', 'reactionsRecorded', ...documentation),
      assessed.line('Documentation and review over time', ...documentation),
    ],
    notes: [
      "The indicators' numbers and wording are unverified: check them against the standard before you submit them.",
    ],
  };
};

export const approvals: LayOut = () => {
  const [codes, used] = [from('approvals'), from('restrictedUse')];
  return {
    headlines: [
      codes.headlines('codes', 'approvalRate', 'minutesToAnswer', 'extendedShare'),
      used.headlines('approvedUse', 'restrictedDays'),
    ],
    views: [
      used.bars('Restricted use, by drug', 'drug', 'approvedUse', 'restrictedDays'),
      used.control('Restricted use with a code, over time', 'approvedUse'),
      codes.bars('How codes are obtained', 'origin', 'codes'),
      codes.bars('Codes by drug', 'drug', 'codes', 'approvalRate', 'extendedShare'),
      used.bars('Restricted use, by ward', 'ward', 'approvedUse', 'restrictedDays'),
    ],
  };
};

export const ivToOral: LayOut = () => {
  const [all, injected] = [from('courses'), from('courses', only('injected', 'Yes'))];
  const measures = ['intravenousDays', 'switchRate', 'daysToSwitch', 'oralDays', 'episodes'];
  return {
    headlines: [all.headlines(...measures, 'combinationRate')],
    views: [
      injected.bars('By first injected drug', 'firstDrug', ...measures),
      all.line('Injected and oral days over time', 'intravenousDays', 'oralDays'),
      injected.bars('How long injections last', 'injectedFor', 'episodes', 'switchRate'),
      injected.bars('By ward', 'ward', ...measures),
      all.bars('Combinations and continuations', 'shape', 'episodes', 'episodeDays'),
    ],
  };
};

export const readmissions: LayOut = () => {
  const [all, treated] = [from('discharges'), from('discharges', only('onAntimicrobials', 'Yes'))];
  const measures = ['meanStay', 'medianStay', 'unplannedReadmissionRate', 'readmissionRate', 'discharges', 'deaths'];
  return {
    headlines: [treated.headlines(...measures)],
    views: [
      all.bars('With and without antimicrobials', 'onAntimicrobials', ...measures),
      treated.bars('By antimicrobial', 'drug', ...measures),
      treated.control('Length of stay over time', 'meanStay'),
      treated.control('Unplanned readmissions over time', 'unplannedReadmissionRate'),
      treated.bars('Lengths of stay', 'length', 'discharges'),
      treated.bars('By ward of discharge', 'ward', ...measures),
    ],
    notes: [
      'The headline figures are of stays with an antimicrobial. They are not adjusted for case mix, so a difference is not an effect.',
    ],
  };
};
