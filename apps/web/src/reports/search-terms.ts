import type { ReportName } from '#reports/contract/list';

/** What people call the figures of each report, where its title does not say. */
export const FIGURES: Record<ReportName, string> = {
  'antimicrobial-use': 'days of therapy DOT, defined daily doses DDDs, length of therapy LOT, AWaRe Access share',
  appropriateness: 'appropriate prescriptions, guideline compliance, RAPA ROPA RATA scores',
  'care-standard': 'indicators, indication recorded, reviewed within 48 hours',
  approvals: 'restricted use, codes, time to answer',
  'iv-to-oral': 'intravenous days, switch rate, days to switch',
  readmissions: 'length of stay, unplanned readmission rate',
  antibiogram: 'percent susceptible, resistance, first isolates',
  'empiric-cover': 'WISCA, weighted-incidence syndromic combination antibiogram, regimen coverage',
  surveillance: 'monthly DDDs, NAUSP',
  stays: 'admissions, deaths, occupancy, days present, mean length of stay',
  'opioid-use': 'oral morphine equivalent',
  vte: 'risk assessed within 24 hours, thromboprophylaxis',
  'pharmacy-services': 'reconciliation, discrepancies, medicines management profiles',
  'interventions-per-ward': 'intervention rate',
  'my-interventions': 'my uptake, my reviews',
  uptake: 'time until review, acceptance',
  consults: 'consultations, stewardship reviews',
  'state-usage': 'consultations and reviews by health service',
  'pathway-use': 'consultations, antibiotic selection, approvals issued',
  heatmap: 'heatmap, consultations by day and hour, routes taken',
  'treatment-rates': 'share of consultations',
  'treatments-of-interest': 'times reached',
  ipus: 'approval rate, cost, time to decide',
};
