import { CARE_TEAM } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

export const carePlansArea: WebArea = {
  screens: [
    {
      path: '/AssignPatientCare',
      title: 'Patient care plan builder',
      access: CARE_TEAM,
      menu: { group: 'Clinical' },
      Component: onDemand(async () => (await import('./plans-page')).PlansPage),
    },
    {
      path: '/CareAlerts',
      title: 'Care alerts',
      access: CARE_TEAM,
      menu: { group: 'Lists' },
      Component: onDemand(async () => (await import('./alerts-page')).AlertsPage),
    },
    {
      path: '/SurveyWording',
      title: 'Survey wording',
      access: CARE_TEAM,
      menu: { group: 'Builders' },
      Component: onDemand(async () => (await import('./wording-page')).WordingPage),
    },
  ],
  homeCards: [
    {
      name: 'care-alerts',
      access: CARE_TEAM,
      Component: onDemand(async () => (await import('./home-card')).AlertsCard),
    },
  ],
};
