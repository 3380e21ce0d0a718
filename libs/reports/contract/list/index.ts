import { keysOf, type Access, type Privilege } from '#kernel';

export interface ReportEntry {
  readonly path: string;
  readonly title: string;
  readonly question: string;
  readonly access: Access;
  /** The period when none is asked for. */
  readonly usualDays: number;
}

export const HALF_YEAR_DAYS = 182;
const USE_READERS: Privilege[] = ['amsTeam', 'pharmacyTeam', 'kpiUser'];

const entry = (
  path: string,
  title: string,
  question: string,
  anyOf?: Privilege[],
  usualDays = HALF_YEAR_DAYS,
): ReportEntry => ({
  path,
  title,
  question,
  usualDays,
  access: anyOf ? { anyOf } : 'signedIn',
});

/** By their names in the API. */
export const REPORTS = {
  'antimicrobial-use': entry(
    '/AntimicrobialUse',
    'Antimicrobial use',
    'How much are we using, of what, and has that changed?',
    USE_READERS,
  ),
  'use-by-indication': entry(
    '/UseByIndication',
    'Use by indication',
    'What are antimicrobials used for, and do choice and duration follow our pathways?',
    USE_READERS,
  ),
  'use-by-prescriber': entry('/UseByPrescriber', 'Use by prescriber', 'Who prescribes what, and how do teams differ?', [
    'amsTeam',
  ]),
  'my-prescribing': entry(
    '/MyPrescribing',
    'My prescribing',
    'How does my antimicrobial prescribing compare, and what advice have I had?',
    ['medicalTeam'],
  ),
  'antimicrobial-cost': entry(
    '/AntimicrobialCost',
    'Antimicrobial cost',
    'What do antimicrobials cost, and what has our advice saved?',
    USE_READERS,
    371,
  ),
  outcomes: entry(
    '/Outcomes',
    'Outcomes',
    'Are infections fewer, and treated sooner and more fully?',
    USE_READERS,
    371,
  ),
  comparison: entry(
    '/ServiceComparison',
    'Comparison with other services',
    'How do our rates stand among those of other health services?',
    USE_READERS,
  ),
  appropriateness: entry(
    '/StewardshipAppropriateness',
    'Appropriateness',
    'How much of our prescribing is appropriate, and where does it fall short?',
    ['amsTeam'],
  ),
  'care-standard': entry(
    '/CareStandard',
    'Clinical care standard',
    "Do we meet the antimicrobial stewardship standard's indicators?",
    USE_READERS,
  ),
  approvals: entry(
    '/AMSApprovalRatesAndUsage',
    'Approval rates and usage',
    'Are restricted antimicrobials approved, and how quickly?',
    ['amsTeam'],
  ),
  'iv-to-oral': entry(
    '/AMSIVvsOralDurations',
    'AMS IV vs Oral Durations',
    'How long do patients stay on injections before they switch or stop?',
    ['amsTeam'],
  ),
  readmissions: entry(
    '/AMSReadmissionsAndLOS',
    'AMS Readmissions and LOS',
    'Do patients on antimicrobials stay longer, or come back more often?',
    ['amsTeam'],
  ),
  antibiogram: entry('/Antibiogram', 'Antibiogram', 'What are our organisms susceptible to?', USE_READERS, 371),
  'empiric-cover': entry(
    '/EmpiricCover',
    'Empiric cover',
    'What share of our own isolates would each regimen have covered?',
    USE_READERS,
    371,
  ),
  surveillance: entry(
    '/SurveillanceExport',
    'Surveillance export',
    'What was each ward supplied each month, in DDDs?',
    USE_READERS,
    371,
  ),
  stays: entry('/Stays', 'Stays and bed days', 'How many patients did we have, and for how long?', USE_READERS),
  'opioid-use': entry(
    '/InpatientOpioidUsage',
    'Inpatient opioid usage',
    'How much opioid do inpatients get, and where?',
    ['kpiUser'],
  ),
  vte: entry(
    '/VTEDashboard',
    'VTE dashboard',
    'Is every patient assessed in time, and given prophylaxis that suits the risk?',
    ['thromboticTeam'],
  ),
  'pharmacy-services': entry(
    '/PharmacyServicesDashboard',
    'Pharmacy services',
    'Which patients does the pharmacy service reach, and how soon?',
    ['pharmacyTeam'],
  ),
  'interventions-per-ward': entry(
    '/InterventionsPerWard',
    'Interventions per ward',
    'Which wards need the most advice, and about what?',
  ),
  'my-interventions': entry('/MyInterventions', 'My interventions', 'What have I recommended, and what came of it?'),
  uptake: entry('/RecommendationUptake', 'Recommendation uptake', 'Is our advice taken, and how soon?'),
  consults: entry(
    '/OverallConsults',
    'Overall consults',
    'How many pathway consultations and stewardship reviews are there?',
  ),
  'state-usage': entry('/StateUsage', 'State usage', 'How much does each health service use Wardlight?'),
  'pathway-use': entry(
    '/PathwayUseBreakdown',
    'Pathway use',
    'Which pathways are followed, to which drugs and approvals?',
  ),
  heatmap: entry('/Heatmap', 'Pathway heat map', 'When and where are pathways used, and which routes are taken?', [
    'kpiUser',
  ]),
  'treatment-rates': entry(
    '/TreatmentRates',
    'Treatment rates',
    "What share of each pathway's consultations reaches each treatment?",
  ),
  'treatments-of-interest': entry(
    '/TreatmentsOfInterest',
    'Treatments of interest',
    'How often do pathways lead to the treatments that we watch?',
  ),
  ipus: entry('/TotalIPUs', 'Total IPUs', 'How many IPUs are requested, for what, and at what cost?'),
};
export type ReportName = keyof typeof REPORTS;
export const REPORT_NAMES = keysOf(REPORTS);
