import { ASSESSORS, REPORT_BUILDERS, keysOf } from '#kernel';
import { REPORTS, type ReportName } from '#reports/contract/list';
import { onDemand, type Screen, type WebArea } from '../shared/area';

const group = 'Reports';
const USE = { group, section: 'Antimicrobials' } as const;
const MEDICINES = { group, section: 'Other medicines' } as const;
const ADVICE = { group, section: 'Advice and reviews' } as const;
const PATHWAYS = { group, section: 'Pathways' } as const;
const HOSPITAL = { group, section: 'Whole service' } as const;

const MENU_OF: Record<ReportName, Screen['menu']> = {
  'antimicrobial-use': USE,
  appropriateness: USE,
  'care-standard': USE,
  approvals: USE,
  'iv-to-oral': USE,
  readmissions: USE,
  antibiogram: USE,
  'empiric-cover': USE,
  surveillance: USE,
  'opioid-use': MEDICINES,
  vte: MEDICINES,
  'pharmacy-services': MEDICINES,
  ipus: MEDICINES,
  'interventions-per-ward': ADVICE,
  'my-interventions': ADVICE,
  uptake: ADVICE,
  consults: ADVICE,
  'pathway-use': PATHWAYS,
  heatmap: PATHWAYS,
  'treatment-rates': PATHWAYS,
  'treatments-of-interest': PATHWAYS,
  'use-by-indication': USE,
  'use-by-prescriber': USE,
  'my-prescribing': USE,
  'antimicrobial-cost': USE,
  outcomes: USE,
  comparison: HOSPITAL,
  stays: HOSPITAL,
  'state-usage': HOSPITAL,
};

const reportScreens = keysOf(MENU_OF).map((name): Screen => ({
  ...REPORTS[name],
  menu: MENU_OF[name],
  Component: onDemand(async () => {
    const { ReportPage } = await import('./report-page');
    return () => <ReportPage name={name} />;
  }),
}));

export const reportsArea: WebArea = {
  screens: [
    {
      path: '/ReportDashboard',
      title: 'My dashboard',
      question: 'What do the reports that I pinned say today?',
      access: REPORT_BUILDERS,
      menu: { group },
      Component: onDemand(async () => (await import('./generator/dashboard')).Dashboard),
    },
    ...reportScreens,
    {
      path: '/PointPrevalenceAudit',
      title: 'Point-prevalence audit',
      question: 'On one day, how appropriate was every antimicrobial prescription?',
      access: ASSESSORS,
      menu: USE,
      Component: onDemand(async () => (await import('./audits/audits-page')).AuditsPage),
    },
    {
      path: '/CommitteePack',
      title: 'Committee pack',
      question: 'What does the committee need to see, in one document?',
      access: 'signedIn',
      menu: { group },
      Component: onDemand(async () => (await import('./committee-pack')).CommitteePack),
    },
    {
      path: '/CustomReportGenerator',
      title: 'Custom report generator',
      question: 'What about a question that no other report answers?',
      access: REPORT_BUILDERS,
      menu: { group },
      Component: onDemand(async () => (await import('./generator/generator-page')).GeneratorPage),
    },
  ],
};
