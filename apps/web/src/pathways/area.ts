import { ANY_CLINICIAN, PATHWAY_BUILDERS, REVIEWERS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

export const pathwaysArea: WebArea = {
  screens: [
    {
      path: '/UserView',
      title: 'Pathways',
      access: 'signedIn',
      menu: { group: 'Clinical' },
      Component: onDemand(async () => (await import('./viewer/user-view')).UserView),
    },
    {
      path: '/Consultations/:id',
      title: 'Consultation',
      access: ANY_CLINICIAN,
      Component: onDemand(async () => (await import('./consultation-page')).ConsultationPage),
    },
    {
      path: '/UpdateLog',
      title: 'Update log',
      access: 'signedIn',
      menu: { group: 'Clinical' },
      Component: onDemand(async () => (await import('./update-log')).UpdateLog),
    },
    {
      path: '/Dashboard',
      title: 'Pathway builder',
      access: PATHWAY_BUILDERS,
      menu: { group: 'Builders' },
      Component: onDemand(async () => (await import('./builder/dashboard')).Dashboard),
    },
    {
      path: '/PathwaysForReview',
      title: 'Pathways for review',
      access: REVIEWERS,
      menu: { group: 'Builders' },
      Component: onDemand(async () => (await import('./review/review-page')).ReviewPage),
    },
  ],
  homeCards: [
    {
      name: 'content-reviews',
      access: REVIEWERS,
      Component: onDemand(async () => (await import('./review/home-card')).ReviewCard),
    },
  ],
};
