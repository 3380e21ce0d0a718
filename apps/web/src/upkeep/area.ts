import { EraserIcon, WrenchIcon } from '@blueprintjs/icons';
import { onDemand, type WebArea } from '../shared/area';

const KEEPERS = { anyOf: ['admin', 'superAdmin'] } as const;
const SUPER_ADMINS = { anyOf: ['superAdmin'] } as const;

export const upkeepArea: WebArea = {
  screens: [
    {
      path: '/Retention',
      title: 'Retention and erasure',
      access: KEEPERS,
      menu: { group: 'Admin', Icon: EraserIcon },
      Component: onDemand(async () => (await import('./disposals')).Disposals),
    },
    {
      path: '/SecretAdminTools',
      title: 'Super admin tools',
      access: SUPER_ADMINS,
      menu: { group: 'Admin', Icon: WrenchIcon },
      Component: onDemand(async () => (await import('./tools-page')).ToolsPage),
    },
  ],
  homeCards: [
    { name: 'erasures', access: KEEPERS, Component: onDemand(async () => (await import('./home-cards')).ErasuresCard) },
    {
      name: 'installation',
      access: SUPER_ADMINS,
      Component: onDemand(async () => (await import('./home-cards')).InstallationCard),
    },
  ],
};
