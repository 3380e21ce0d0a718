import { TOOLKIT_BUILDERS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

export const toolkitsArea: WebArea = {
  screens: [
    {
      path: '/ToolkitBuilder',
      title: "Toolkit builder's console",
      access: TOOLKIT_BUILDERS,
      menu: { group: 'Builders' },
      Component: onDemand(async () => (await import('./builder-page')).ToolkitBuilderPage),
    },
  ],
};
