import { ANY_ADMIN } from '#kernel';
import { onDemand, type WebArea } from '../shared/area';

export const chatArea: WebArea = {
  screens: [
    {
      path: '/CommunityChat',
      title: 'Community chat',
      access: 'signedIn',
      menu: { group: 'Clinical' },
      Component: onDemand(async () => (await import('./chat-page')).ChatPage),
    },
    {
      path: '/ChatModeration',
      title: 'Reported messages',
      access: ANY_ADMIN,
      menu: { group: 'Admin' },
      Component: onDemand(async () => (await import('./moderation-page')).ModerationPage),
    },
  ],
  homeCards: [
    { name: 'chat', access: 'signedIn', Component: onDemand(async () => (await import('./home-card')).UnreadCard) },
    {
      name: 'reported',
      access: ANY_ADMIN,
      Component: onDemand(async () => (await import('./home-card')).ReportedCard),
    },
  ],
};
