import type { Card } from '#chat/contract';
import { messageStream, post, react } from '#chat/domain';
import { DEMO, type DemoRole } from '#demo/domain';
import { DAY_MS, HOUR_MS } from '#kernel';
import type { Scene, Story } from './story.js';

type Talk = [channel: string, asker: DemoRole, question: string, replier: DemoRole, reply: string, card?: Card];

const TALKS: Talk[] = [
  [
    'service:general',
    'pharmacist',
    'The stewardship round starts on Medical 1 at 10:30 this week.',
    'doctor',
    'Thanks. Our registrar will join you.',
  ],
  [
    'amsTeam:general',
    'ams',
    'Several courses are due for their day 3 review. Who can take ICU?',
    'pharmacist',
    'I can, after the ward round.',
    { kind: 'drug', name: 'Meropenem' },
  ],
  [
    'community:general',
    'ams',
    'How do other services audit the switch from IV to oral?',
    'approver',
    'We sample one ward a month, and report to the committee.',
  ],
  [
    'service:general',
    'doctor',
    'Where do I find who can approve this after hours?',
    'ams',
    'Open the card: the formulary entry says.',
    { kind: 'drug', name: 'Vancomycin' },
  ],
  [
    'pharmacyTeam:handover',
    'approver',
    'Two IPUs still need a quote before Friday.',
    'pharmacist',
    'I have asked the supplier for both.',
  ],
  [
    'service:home-iv',
    'pharmacist',
    'Home IV patients now get their reminders from the care plan.',
    'doctor',
    'Good. Missed line checks show on Care alerts.',
  ],
];

/** One exchange a day over the demo's last days. */
export const chatStory: Story = (stay, _, firstStartMs) => {
  const daysAgo = Math.floor(firstStartMs / DAY_MS) - Math.floor(stay.admittedMs / DAY_MS);
  const talk = stay.serial % stay.perDay === 0 ? TALKS[daysAgo - 1] : undefined;
  if (!talk) return [];
  const [channel, asker, question, replier, reply, card = null] = talk;
  const frame = { channel, attachment: null, serviceName: channel.startsWith('community') ? DEMO.name : null };

  const says = (name: string, atMs: number, role: DemoRole, text: string): Scene => ({
    name,
    atMs,
    role,
    play(stage) {
      const place =
        name === 'chat' ? { threadId: null, card } : { threadId: stage.idFrom('chat', messageStream), card: null };
      return stage.streams.create(messageStream, {}, stage.context, () =>
        post({ ...frame, ...place }, { text, mentions: [], despiteWarning: false }),
      );
    },
  });
  return [
    says('chat', stay.admittedMs, asker, question),
    says('chat-reply', stay.admittedMs + HOUR_MS / 4, replier, reply),
    {
      name: 'chat-reaction',
      atMs: stay.admittedMs + HOUR_MS / 3,
      role: replier,
      play: (stage) =>
        stage.streams.execute(messageStream, stage.idFrom('chat', messageStream), stage.context, (message) =>
          react(message, stage.context.actor, 'agree', true),
        ),
    },
  ];
};
