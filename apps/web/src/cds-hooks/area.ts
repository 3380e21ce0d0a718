import { ADMINS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

export const cdsHooksArea: WebArea = {
  screens: [
    {
      path: '/MedicalRecordCards',
      title: 'Cards in the medical record',
      access: ADMINS,
      menu: { group: 'Admin' },
      Component: onDemand(async () => (await import('./cards-page')).CardsPage),
    },
  ],
};
