import { CHART_WRITERS, UPLOADERS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

const access = UPLOADERS;

export const intakeArea: WebArea = {
  screens: [
    {
      path: '/AddWardListData',
      title: 'Upload a ward list',
      access,
      menu: { group: 'Data entry' },
      Component: onDemand(async () => (await import('./upload-page')).WardListUploadPage),
    },
    {
      path: '/AddAMSLOSData',
      title: 'Upload other data',
      access,
      menu: { group: 'Data entry' },
      Component: onDemand(async () => (await import('./upload-page')).HistoryUploadPage),
    },
    {
      path: '/DataSources',
      title: 'Wards and feeds',
      access: CHART_WRITERS,
      menu: { group: 'Data entry' },
      Component: onDemand(async () => (await import('./data-sources-page')).DataSourcesPage),
    },
  ],
  homeCards: [
    { name: 'uploads', access, Component: onDemand(async () => (await import('./recent-uploads')).UploadsCard) },
    { name: 'sources', access, Component: onDemand(async () => (await import('./home-card')).SourcesCard) },
  ],
};
