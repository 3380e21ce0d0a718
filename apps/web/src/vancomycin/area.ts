import { SUPER_ADMINS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

const group = 'Calculators';

export const vancomycinArea: WebArea = {
  screens: [
    {
      path: '/VancInitialDoseCalc',
      title: 'Vancomycin Initial Dose Predictor',
      access: 'signedIn',
      menu: { group },
      Component: onDemand(async () => (await import('./initial-page')).InitialPage),
    },
    {
      path: '/VancAUCCalc',
      title: 'Vancomycin AUC calculator',
      access: 'signedIn',
      menu: { group },
      Component: onDemand(async () => (await import('./auc-page')).AucPage),
    },
    {
      path: '/AminoglycosideCalc',
      title: 'Aminoglycoside dosing',
      searchTerms: 'gentamicin amikacin tobramycin Bayesian levels',
      access: 'signedIn',
      menu: { group },
      Component: onDemand(async () => (await import('./aminoglycoside-page')).AminoglycosidePage),
    },
    {
      path: '/AddVancomycinData',
      title: 'Past vancomycin courses',
      access: SUPER_ADMINS,
      menu: { group: 'Data entry' },
      Component: onDemand(async () => (await import('./past-courses-page')).PastCoursesPage),
    },
  ],
  homeCards: [
    {
      name: 'vancomycin',
      access: { anyOf: ['pharmacyTeam', 'amsTeam'] },
      Component: onDemand(async () => (await import('./open-courses')).OpenCoursesCard),
    },
  ],
};
