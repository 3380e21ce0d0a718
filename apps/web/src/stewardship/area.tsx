import { lazy } from 'react';
import { AMS_TEAM, ANY_CLINICIAN } from '#kernel';
import { PROGRAMMES, STEWARDS } from '#stewardship/contract';
import { onDemand, type Screen, type WebArea } from '../shared/area';
import { PAGES } from './pages';

const WardListPage = lazy(async () => ({ default: (await import('./list/ward-list-page')).WardListPage }));
const InterventionsPage = lazy(async () => ({ default: (await import('./interventions-page')).InterventionsPage }));
const ProgrammeCards = lazy(async () => ({ default: (await import('./home-cards')).ProgrammeCards }));

const programmes = Object.values(PROGRAMMES).map(({ drugClass, team }) => ({ drugClass, access: { anyOf: [team] } }));
const PRESCRIBERS = { anyOf: ['medicalTeam'] } as const;

const listScreens = programmes.flatMap(({ drugClass, access }): Screen[] => {
  const { name, drugs, title, paths } = PAGES[drugClass];
  const screen = (path: string, heading: string, Component: Screen['Component']): Screen => ({
    path,
    title: heading,
    access,
    Component,
    menu: { group: 'Lists', tabOf: path === paths.main ? undefined : paths.main },
  });
  return [
    screen(paths.main, title, () => <WardListPage drugClass={drugClass} part="main" />),
    ...(paths.other
      ? [screen(paths.other, `Other ${drugs}`, () => <WardListPage drugClass={drugClass} part="other" />)]
      : []),
    screen(paths.interventions, `${name} interventions`, () => <InterventionsPage drugClass={drugClass} />),
  ];
});

export const stewardshipArea: WebArea = {
  screens: [
    ...listScreens,
    {
      path: '/UrgentAlerts',
      title: 'Urgent alerts',
      access: STEWARDS,
      Component: onDemand(async () => (await import('./alerts-page')).AlertsPage),
      menu: { group: 'Lists' },
    },
    {
      path: '/Approvals',
      title: 'Approvals to decide',
      access: AMS_TEAM,
      Component: onDemand(async () => (await import('./approvals/approvals-page')).ApprovalsPage),
      menu: { group: 'Lists', tabOf: PAGES.antimicrobial.paths.main },
    },
    {
      path: '/ApprovalCodes',
      title: 'Get an approval code',
      access: ANY_CLINICIAN,
      searchTerms: 'request a code, emergency code after hours',
      Component: onDemand(async () => (await import('./approvals/my-codes-page')).MyCodesPage),
      menu: { group: 'Clinical' },
    },
    {
      path: '/AddExternalCode',
      title: 'Add an external code',
      access: ANY_CLINICIAN,
      Component: onDemand(async () => (await import('./approvals/external-code-page')).ExternalCodePage),
      menu: { group: 'Clinical' },
    },
    {
      path: '/CodeCheck',
      title: 'Check a code',
      access: ANY_CLINICIAN,
      Component: onDemand(async () => (await import('./approvals/code-check-page')).CodeCheckPage),
      menu: { group: 'Clinical' },
    },
    {
      path: '/VTEAssessment',
      title: 'Assess VTE risk',
      access: ANY_CLINICIAN,
      Component: onDemand(async () => (await import('./vte')).VtePage),
      menu: { group: 'Clinical' },
    },
    {
      path: '/MyAdvice',
      title: 'Advice for me',
      access: PRESCRIBERS,
      Component: onDemand(async () => (await import('./interventions-page')).MyAdvicePage),
      menu: { group: 'Clinical' },
    },
    {
      path: '/StewardshipRules',
      title: 'List rules',
      access: STEWARDS,
      Component: onDemand(async () => (await import('./rules/rules-page')).RulesPage),
      menu: { group: 'Data entry' },
    },
    {
      path: '/HintReview',
      title: 'Prescriber hints',
      access: 'signedIn',
      Component: onDemand(async () => (await import('./rules/hints-page')).HintsPage),
      menu: { group: 'Data entry' },
    },
  ],
  homeCards: [
    {
      name: 'approvals',
      access: AMS_TEAM,
      Component: onDemand(async () => (await import('./home-cards')).ApprovalsCard),
    },
    ...programmes.map(({ drugClass, access }) => ({
      name: drugClass,
      access,
      Component: () => <ProgrammeCards drugClass={drugClass} />,
    })),
    { name: 'advice', access: PRESCRIBERS, Component: onDemand(async () => (await import('./home-cards')).AdviceCard) },
    {
      name: 'my-codes',
      access: PRESCRIBERS,
      Component: onDemand(async () => (await import('./home-cards')).MyCodesCard),
    },
  ],
};
