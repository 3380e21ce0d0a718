import { BookIcon, ChartIcon, ClipboardIcon, DashboardIcon, SeriesConfigurationIcon } from '@blueprintjs/icons';
import { REPORTS, REPORT_NAMES } from '#reports/contract/list';
import { onDemand, type Screen, type WebArea } from '../shared/area';

const BUILDERS = { anyOf: ['kpiUser'] } as const;
const ASSESSORS = { anyOf: ['amsTeam', 'pharmacyTeam'] } as const;

const reportScreens = REPORT_NAMES.map((name): Screen => ({
  ...REPORTS[name],
  menu: { group: 'Reports', Icon: ChartIcon },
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
      access: BUILDERS,
      menu: { group: 'Reports', Icon: DashboardIcon },
      Component: onDemand(async () => (await import('./generator/dashboard')).Dashboard),
    },
    ...reportScreens,
    {
      path: '/PointPrevalenceAudit',
      title: 'Point-prevalence audit',
      access: ASSESSORS,
      menu: { group: 'Reports', Icon: ClipboardIcon },
      Component: onDemand(async () => (await import('./audits/audits-page')).AuditsPage),
    },
    {
      path: '/CommitteePack',
      title: 'Committee pack',
      access: 'signedIn',
      menu: { group: 'Reports', Icon: BookIcon },
      Component: onDemand(async () => (await import('./committee-pack')).CommitteePack),
    },
    {
      path: '/CustomReportGenerator',
      title: 'Custom report generator',
      access: BUILDERS,
      menu: { group: 'Reports', Icon: SeriesConfigurationIcon },
      Component: onDemand(async () => (await import('./generator/generator-page')).GeneratorPage),
    },
  ],
};
