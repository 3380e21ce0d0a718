import { randomUUID } from 'node:crypto';
import { chatFeeds, listMessages, postMessage } from '#chat/contract';
import type { Teardown } from '#platform/time';
import { LiveSocket } from '#testing/client';
import { startDemo } from './demo-program.js';
import { againstFloor, watchedBy } from './live.js';

const channel = 'service:general';
const text = 'The stewardship round starts on Medical 1 at 10:30 this week. Bring the list of reviews that are due.';

export async function measure(teardown: Teardown) {
  const { postgres, anonymous } = await startDemo(teardown);
  const user = await anonymous.signIn('sandbox');
  const post = () => user.call(postMessage, { channel, text, key: randomUUID() });
  await post();
  const [sampleRow] = (await user.call(listMessages, { channel })).messages;

  async function listen() {
    const listener = await LiveSocket.connect(user.url, user.headers);
    for (const { name } of Object.values(chatFeeds)) await listener.socket.emitWithAck('watch', name);
    return listener;
  }
  return againstFloor(teardown, postgres.url, await watchedBy(teardown, listen, post), sampleRow);
}
