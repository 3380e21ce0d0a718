import { UploadIcon } from '@blueprintjs/icons';
import { uploadFile } from '#intake/contract';
import { onDemand, type WebArea } from '../shared/area';

const { access } = uploadFile;

export const intakeArea: WebArea = {
  screens: [
    {
      path: '/AddWardListData',
      title: 'Upload a ward list',
      access,
      menu: { group: 'Data entry', Icon: UploadIcon },
      Component: onDemand(async () => (await import('./upload-page')).UploadPage),
    },
  ],
  homeCards: [
    { name: 'uploads', access, Component: onDemand(async () => (await import('./recent-uploads')).UploadsCard) },
  ],
};
