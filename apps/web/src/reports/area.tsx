import { BookIcon, DashboardIcon, FlowBranchIcon, LabTestIcon } from '@blueprintjs/icons';
import { OfficeIcon, PeopleIcon, PrescriptionIcon, SeriesConfigurationIcon } from '@blueprintjs/icons';
import { ASSESSORS, REPORT_BUILDERS, keysOf } from '#kernel';
import { REPORTS, type ReportName } from '#reports/contract/list';
import { onDemand, type Screen, type WebArea } from '../shared/area';

const group = 'Reports';
const USE = { group, section: 'Antimicrobials', Icon: LabTestIcon } as const;
const MEDICINES = { group, section: 'Other medicines', Icon: PrescriptionIcon } as const;
const ADVICE = { group, section: 'Advice and reviews', Icon: PeopleIcon } as const;
const PATHWAYS = { group, section: 'Pathways', Icon: FlowBranchIcon } as const;
const HOSPITAL = { group, section: 'Whole service', Icon: OfficeIcon } as const;

const MENU_OF: Record<ReportName, Screen['menu']> = {
  ...{ 'antimicrobial-use': USE, appropriateness: USE, 'care-standard': USE, approvals: USE, 'iv-to-oral': USE },
  ...{ readmissions: USE, antibiogram: USE, 'empiric-cover': USE, surveillance: USE },
  ...{ 'opioid-use': MEDICINES, vte: MEDICINES, 'pharmacy-services': MEDICINES, ipus: MEDICINES },
  ...{ 'interventions-per-ward': ADVICE, 'my-interventions': ADVICE, uptake: ADVICE, consults: ADVICE },
  ...{ 'pathway-use': PATHWAYS, heatmap: PATHWAYS, 'treatment-rates': PATHWAYS, 'treatments-of-interest': PATHWAYS },
  ...{ stays: HOSPITAL, 'state-usage': HOSPITAL },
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
      access: REPORT_BUILDERS,
      menu: { group, Icon: DashboardIcon },
      Component: onDemand(async () => (await import('./generator/dashboard')).Dashboard),
    },
    ...reportScreens,
    {
      path: '/PointPrevalenceAudit',
      title: 'Point-prevalence audit',
      access: ASSESSORS,
      menu: USE,
      Component: onDemand(async () => (await import('./audits/audits-page')).AuditsPage),
    },
    {
      path: '/CommitteePack',
      title: 'Committee pack',
      access: 'signedIn',
      menu: { group, Icon: BookIcon },
      Component: onDemand(async () => (await import('./committee-pack')).CommitteePack),
    },
    {
      path: '/CustomReportGenerator',
      title: 'Custom report generator',
      access: REPORT_BUILDERS,
      menu: { group, Icon: SeriesConfigurationIcon },
      Component: onDemand(async () => (await import('./generator/generator-page')).GeneratorPage),
    },
  ],
};
