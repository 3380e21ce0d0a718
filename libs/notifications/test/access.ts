import { chooseEmail, getEmailChoices, markRead } from '#notifications/contract';
import { Notifier } from '#notifications/server';
import { CANARY, sample } from '#testing/access';

export default async ({ app, owner }) => {
  const notice = { topic: 'accounts', title: CANARY, link: '/Start' };
  await app.api.app.get(Notifier).notify({ userIds: [owner.id] }, notice, app.context());
  return [
    sample(markRead, { ids: [] }),
    sample(getEmailChoices, {}),
    sample(chooseEmail, { topic: 'accounts', byEmail: false }),
  ];
};
