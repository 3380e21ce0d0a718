import { ADMINS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

export const identityArea: WebArea = {
  screens: [
    {
      path: '/ManageAccounts',
      title: 'Manage accounts',
      access: ADMINS,
      menu: { group: 'Admin' },
      Component: onDemand(async () => (await import('./manage-accounts')).ManageAccounts),
    },
    {
      path: '/LoggedAddAccount',
      title: 'Add accounts',
      access: ADMINS,
      menu: { group: 'Admin' },
      Component: onDemand(async () => (await import('./add-accounts')).AddAccounts),
    },
    {
      path: '/ApiTokens',
      title: 'API tokens',
      access: ADMINS,
      menu: { group: 'Admin' },
      Component: onDemand(async () => (await import('./api-tokens')).ApiTokens),
    },
    {
      path: '/UpdateMyDetails',
      title: 'My profile settings',
      access: 'signedIn',
      menu: { group: 'Profile' },
      Component: onDemand(async () => (await import('./profile')).Profile),
    },
    {
      path: '/About',
      title: 'About',
      access: 'signedIn',
      menu: { group: 'Profile' },
      Component: onDemand(async () => (await import('./about')).About),
    },
  ],
  homeCards: [
    {
      name: 'accounts',
      access: ADMINS,
      Component: onDemand(async () => (await import('./accounts-card')).AccountsCard),
    },
  ],
};
