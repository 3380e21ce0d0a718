import { randomUUID } from 'node:crypto';
import * as calls from '#chat/contract';
import { directChannel } from '#chat/domain';
import { CANARY, sample } from '#testing/access';

export default async ({ app, owner, colleague }) => {
  const post = (user, channel, text = CANARY) => user.call(calls.postMessage, { channel, text, key: randomUUID() });
  // The community is meant to be seen from every health service, so the Sandbox says nothing there.
  await post(await app.newUser([], await app.newService()), 'community:general', 'Hello');
  for (const name of calls.audience.exclude(['community', 'direct']).options) await post(owner, `${name}:general`);
  await post(owner, directChannel(owner.id, colleague.id));

  const channel = 'service:general';
  const { id } = await post(owner, channel);
  const file = await colleague.call(calls.postFile, { channel, key: randomUUID() }, { file: `%PDF-${CANARY}` });
  await owner.call(calls.reportMessage, { id: file.id, reason: 'other' });

  return [
    sample(calls.postMessage, { channel, key: randomUUID(), text: 'Reply', threadId: id }),
    sample(calls.postFile, { channel, key: randomUUID() }, { file: '%PDF-' }),
    sample(calls.sealFileTitle, { title: 'Guide' }),
    sample(calls.listChannels, {}),
    sample(calls.listMessages, { channel }),
    sample(calls.searchMessages, { text: 'anary' }),
    sample(calls.getChatFile, { id: file.id }),
    sample(calls.markChannelRead, { channel, order: 1 }),
    sample(calls.chatPresence, { id: channel, tab: randomUUID() }),
    sample(calls.editMessage, { id, text: 'Changed' }),
    sample(calls.reactToMessage, { id, reaction: 'agree', isOn: true }),
    sample(calls.reportMessage, { id, reason: 'unsafe' }),
    sample(calls.moderateMessage, { id, verdict: 'kept' }),
    sample(calls.deleteMessage, { id }),
  ];
};
