import { DRUG_INFO_STAFF, FORMULARY_EDITORS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

const cards = () => import('./home-cards');

export const formularyArea: WebArea = {
  screens: [
    {
      path: '/FormularySearch',
      title: 'Formulary and medication information',
      access: 'signedIn',
      menu: { group: 'Clinical' },
      Component: onDemand(async () => (await import('./search-page')).SearchPage),
    },
    {
      path: '/DrugInfoBuilder',
      title: "Drug information builder's console",
      access: DRUG_INFO_STAFF,
      menu: { group: 'Clinical' },
      Component: onDemand(async () => (await import('./monographs-page')).MonographsPage),
    },
    {
      path: '/ReferenceData',
      title: 'Formulary and reference data',
      access: FORMULARY_EDITORS,
      menu: { group: 'Data entry' },
      Component: onDemand(async () => (await import('./reference-page')).ReferencePage),
    },
    {
      path: '/DrugReview',
      title: 'Unknown drug texts',
      access: FORMULARY_EDITORS,
      menu: { group: 'Data entry' },
      Component: onDemand(async () => (await import('./review-page')).ReviewPage),
    },
    {
      path: '/LaboratoryReview',
      title: 'Unread laboratory texts',
      access: FORMULARY_EDITORS,
      menu: { group: 'Data entry' },
      Component: onDemand(async () => (await import('./laboratory-review-page')).LaboratoryReviewPage),
    },
  ],
  homeCards: [
    {
      name: 'unreadLaboratoryTexts',
      access: FORMULARY_EDITORS,
      Component: onDemand(async () => (await cards()).UnreadLaboratoryTextsCard),
    },
    { name: 'monographs', access: DRUG_INFO_STAFF, Component: onDemand(async () => (await cards()).MonographsCard) },
    {
      name: 'unknownDrugs',
      access: FORMULARY_EDITORS,
      Component: onDemand(async () => (await cards()).UnknownDrugsCard),
    },
  ],
};
