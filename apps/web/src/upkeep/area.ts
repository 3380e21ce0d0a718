import { EraserIcon, WrenchIcon } from '@blueprintjs/icons';
import { onDemand, type WebArea } from '../shared/area';

export const upkeepArea: WebArea = {
  screens: [
    {
      path: '/Retention',
      title: 'Retention and erasure',
      access: { anyOf: ['admin', 'superAdmin'] },
      menu: { group: 'Admin', Icon: EraserIcon },
      Component: onDemand(async () => (await import('./disposals')).Disposals),
    },
    {
      path: '/SecretAdminTools',
      title: 'Super admin tools',
      access: { anyOf: ['superAdmin'] },
      menu: { group: 'Admin', Icon: WrenchIcon },
      Component: onDemand(async () => (await import('./tools-page')).ToolsPage),
    },
  ],
};
