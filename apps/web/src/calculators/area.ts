import { DRUG_INFO_STAFF, PUBLISHERS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

const group = 'Calculators';
const pages = () => import('./calculator-page');

export const calculatorsArea: WebArea = {
  screens: [
    {
      path: '/Calculators',
      title: 'Calculators',
      access: 'signedIn',
      menu: { group, label: 'All calculators' },
      Component: onDemand(async () => (await import('./calculator-list')).CalculatorList),
    },
    {
      path: '/Calculators/:name',
      title: 'Calculator',
      access: 'signedIn',
      Component: onDemand(async () => (await pages()).CalculatorPage),
    },
    {
      path: '/CockcroftGault',
      title: 'Kidney function',
      searchTerms: 'CrCl renal function',
      access: 'signedIn',
      menu: { group, label: 'Cockcroft-Gault and eGFR' },
      Component: onDemand(async () => (await pages()).CockcroftGaultPage),
    },
    {
      path: '/NeonateDoseCalculator',
      title: 'Neonate dosing calculator',
      access: 'signedIn',
      menu: { group },
      Component: onDemand(async () => (await import('./neonate/neonate-page')).NeonatePage),
    },
    {
      path: '/NeonateDoseTable',
      title: 'Neonatal dose table',
      access: DRUG_INFO_STAFF,
      menu: { group: 'Builders' },
      Component: onDemand(async () => (await import('./neonate/table-page')).TablePage),
    },
    {
      path: '/CalculatorSignOff',
      title: 'Calculator sign-off',
      access: PUBLISHERS,
      menu: { group: 'Builders' },
      Component: onDemand(async () => (await import('./sign-off-page')).SignOffPage),
    },
  ],
  homeCards: [
    {
      name: 'calculators',
      access: PUBLISHERS,
      Component: onDemand(async () => (await import('./home-card')).SignOffCard),
    },
  ],
};
