import { z } from 'zod';
import { command, id, instant, keysOf, liveList, noInput, query } from '#kernel';
import { TOPICS } from './topics.js';

const topic = z.enum(keysOf(TOPICS));

const notification = z.object({ id: z.uuid(), title: z.string(), link: z.string(), at: instant, read: z.boolean() });
export type Notification = z.infer<typeof notification>;

export const myNotifications = liveList({
  name: 'notifications',
  access: 'signedIn',
  perUser: true,
  row: notification,
});

export const markRead = command({
  path: '/api/notifications/read',
  summary: 'Mark some of my notifications as read',
  makesStale: [],
  access: 'signedIn',
  input: z.object({ ids: z.array(id).max(500) }),
  output: z.object({}),
});

export const getEmailChoices = query({
  path: '/api/notifications/choices',
  summary: 'Which of my notifications also come by e-mail',
  access: 'signedIn',
  input: noInput,
  output: z.object({ choices: z.array(z.object({ topic, label: z.string(), byEmail: z.boolean() })) }),
});

export const chooseEmail = command({
  path: '/api/notifications/choices',
  summary: 'Choose whether a topic also comes by e-mail',
  access: 'signedIn',
  input: z.object({ topic, byEmail: z.boolean() }),
  output: z.object({}),
});
