import { ANY_ADMIN, SUPER_ADMINS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

export const upkeepArea: WebArea = {
  screens: [
    {
      path: '/Retention',
      title: 'Retention and erasure',
      access: ANY_ADMIN,
      menu: { group: 'Admin' },
      Component: onDemand(async () => (await import('./disposals')).Disposals),
    },
    {
      path: '/SecretAdminTools',
      title: 'Super admin tools',
      access: SUPER_ADMINS,
      menu: { group: 'Admin' },
      Component: onDemand(async () => (await import('./tools-page')).ToolsPage),
    },
  ],
  homeCards: [
    {
      name: 'erasures',
      access: ANY_ADMIN,
      Component: onDemand(async () => (await import('./home-cards')).ErasuresCard),
    },
    {
      name: 'installation',
      access: SUPER_ADMINS,
      Component: onDemand(async () => (await import('./home-cards')).InstallationCard),
    },
  ],
};
