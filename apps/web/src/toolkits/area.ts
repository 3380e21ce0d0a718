import { BriefcaseIcon } from '@blueprintjs/icons';
import { onDemand, type WebArea } from '../shared/area';

export const toolkitsArea: WebArea = {
  screens: [
    {
      path: '/ToolkitBuilder',
      title: "Toolkit builder's console",
      access: { anyOf: ['toolkitBuilder'] },
      menu: { group: 'Builders', Icon: BriefcaseIcon },
      Component: onDemand(async () => (await import('./builder-page')).ToolkitBuilderPage),
    },
  ],
};
