import { HistoryIcon } from '@blueprintjs/icons';
import { listActivity, replayRecord } from '#audit/contract';
import { onDemand, type WebArea } from '../shared/area';

const activity = () => import('./activity-page');

export const auditArea: WebArea = {
  screens: [
    {
      path: '/Audit',
      title: 'History',
      access: listActivity.access,
      menu: { group: 'Audit', Icon: HistoryIcon },
      Component: onDemand(async () => (await activity()).ActivityPage),
    },
    {
      path: '/Audit/:kind/:id',
      title: 'Replay',
      access: replayRecord.access,
      Component: onDemand(async () => (await import('./replay-page')).ReplayPage),
    },
  ],
  homeCards: [
    { name: 'history', access: listActivity.access, Component: onDemand(async () => (await activity()).ActivityCard) },
  ],
};
