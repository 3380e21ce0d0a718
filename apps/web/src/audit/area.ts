import { AUDITORS as access } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

const group = 'Audit';

export const auditArea: WebArea = {
  screens: [
    {
      path: '/Audit',
      title: 'History',
      access,
      menu: { group },
      Component: onDemand(async () => (await import('./history-page')).HistoryPage),
    },
    {
      path: '/ListReplay',
      title: 'List replay',
      access,
      menu: { group },
      Component: onDemand(async () => (await import('./list-replay-page')).ListReplayPage),
    },
    {
      path: '/AccessRecord',
      title: 'Who looked',
      access,
      menu: { group },
      Component: onDemand(async () => (await import('./access-page')).AccessPage),
    },
    {
      path: '/AuditDashboard',
      title: 'Audit dashboard',
      access,
      menu: { group },
      Component: onDemand(async () => (await import('./dashboard-page')).DashboardPage),
    },
    {
      path: '/Audit/:kind/:id',
      title: 'Replay',
      access,
      Component: onDemand(async () => (await import('./replay-page')).ReplayPage),
    },
  ],
};
