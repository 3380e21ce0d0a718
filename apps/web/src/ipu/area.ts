import { ANY_CLINICIAN, IPU_APPROVERS, IPU_USERS } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

const cards = () => import('./home-cards');

export const ipuArea: WebArea = {
  screens: [
    {
      path: '/IPUManagementDash',
      title: 'IPU Manager',
      access: IPU_USERS,
      menu: { group: 'Clinical' },
      Component: onDemand(async () => (await import('./ipu-manager')).IpuManager),
    },
    {
      path: '/IPUManagementDash/new',
      title: 'Request an IPU',
      access: ANY_CLINICIAN,
      Component: onDemand(async () => (await import('./request-form')).RequestForm),
    },
    {
      path: '/IPUManagementDash/approval/:id',
      title: 'IPU approval',
      access: IPU_USERS,
      Component: onDemand(async () => (await import('./approval-page')).ApprovalPage),
    },
  ],
  homeCards: [
    { name: 'ipu-queue', access: IPU_APPROVERS, Component: onDemand(async () => (await cards()).QueueCard) },
    { name: 'my-ipus', access: ANY_CLINICIAN, Component: onDemand(async () => (await cards()).MyIpusCard) },
  ],
};
