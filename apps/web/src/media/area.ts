import { onDemand, type WebArea } from '../shared/area';

const pages = () => import('./media-page');

export const mediaArea: WebArea = {
  screens: [
    {
      path: '/ImageDashboard',
      title: 'Images',
      access: { anyOf: ['imageAdmin'] },
      menu: { group: 'Builders' },
      Component: onDemand(async () => (await pages()).ImagesPage),
    },
    {
      path: '/PDFDashboard',
      title: 'PDF documents',
      access: { anyOf: ['pdfAdmin'] },
      menu: { group: 'Builders' },
      Component: onDemand(async () => (await pages()).PdfsPage),
    },
    {
      path: '/AudioDashboard',
      title: 'Audio',
      access: 'signedIn',
      menu: { group: 'Builders' },
      Component: onDemand(async () => (await pages()).AudioPage),
    },
  ],
};
