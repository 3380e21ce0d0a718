import { ADMINS, SUPER_ADMINS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

export const healthServicesArea: WebArea = {
  screens: [
    {
      path: '/ManageMyHealthService',
      title: 'Manage my health service',
      access: ADMINS,
      menu: { group: 'Admin' },
      Component: onDemand(async () => (await import('./my-service')).MyService),
    },
    {
      path: '/ManageHealthServices',
      title: 'Manage health services',
      access: SUPER_ADMINS,
      menu: { group: 'Admin' },
      Component: onDemand(async () => (await import('./all-services')).AllServices),
    },
  ],
  homeCards: [
    {
      name: 'setup',
      access: ADMINS,
      Component: onDemand(async () => (await import('./setup-card')).SetupCard),
    },
  ],
};
