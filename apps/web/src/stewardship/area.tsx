import { ThListIcon } from '@blueprintjs/icons';
import { lazy } from 'react';
import { drugClass } from '#formulary/contract';
import { PROGRAMMES } from '#stewardship/contract';
import type { Screen, WebArea } from '../shared/area';
import { PAGES, pathsOf } from './pages';

const WardListPage = lazy(async () => ({ default: (await import('./ward-list-page')).WardListPage }));
const InterventionsPage = lazy(async () => ({ default: (await import('./interventions-page')).InterventionsPage }));
const ProgrammeCards = lazy(async () => ({ default: (await import('./home-cards')).ProgrammeCards }));

const programmes = drugClass.options.map((each) => ({ drugClass: each, access: { anyOf: [PROGRAMMES[each].team] } }));

export const stewardshipArea: WebArea = {
  screens: programmes.flatMap(({ drugClass, access }): Screen[] => {
    const { name, drugs } = PAGES[drugClass];
    const paths = pathsOf(drugClass);
    const screen = (path: string, title: string, Component: Screen['Component']): Screen => ({
      ...{ path, title, access, Component },
      menu: { group: 'Lists', Icon: ThListIcon },
    });
    return [
      screen(paths.main, `${name} list`, () => <WardListPage drugClass={drugClass} part="main" />),
      screen(paths.other, `Other ${drugs}`, () => <WardListPage drugClass={drugClass} part="other" />),
      screen(paths.interventions, `${name} interventions`, () => <InterventionsPage drugClass={drugClass} />),
    ];
  }),
  homeCards: programmes.map(({ drugClass, access }) => ({
    name: drugClass,
    access,
    Component: () => <ProgrammeCards drugClass={drugClass} />,
  })),
};
