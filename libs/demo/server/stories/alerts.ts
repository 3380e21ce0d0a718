import { v5 as uuidFrom } from 'uuid';
import { DAY_MS, instantAt } from '#kernel';
import { ALERTS_SHOWN_FOR_DAYS, type AlertEvent } from '#stewardship/contract';
import { alertsIdOf, alertsStream, onAlerts } from '#stewardship/domain';
import { patientIdOf } from './stewardship-stage.js';
import type { Scene, Stage, Story } from './story.js';

const MINUTE_MS = 60_000;

/** History rings no bell, so the last month's alerts are told here. Those of the live trickle are real. */
export const alertStory: Story = (stay, _, firstStartMs) => {
  const [dice, drug] = [stay.dice(60), stay.illness?.first[0]?.[0].toLowerCase()];
  const atMs = stay.admittedMs + dice.between(20, 60) * 60 * MINUTE_MS;
  const isShown = atMs < firstStartMs - DAY_MS && atMs > firstStartMs - ALERTS_SHOWN_FOR_DAYS * DAY_MS;
  if (!drug || !isShown || !dice.chance(12)) return [];
  const record = (eventOf: (alertId: string, stage: Stage) => AlertEvent) => async (stage: Stage) => {
    const patientId = await patientIdOf(stay, stage);
    return stage.streams.upsert(alertsStream, { id: alertsIdOf(patientId), patientId }, stage.context, (state) =>
      onAlerts(state, () => [eventOf(uuidFrom(stay.key, patientId), stage)]),
    );
  };
  const flag = dice.pick([
    { title: 'Missed doses', concern: 'omission' },
    { title: 'Resistant organism', concern: 'cover' },
  ] as const);
  const raised: Scene['play'] = record((alertId) => ({
    type: 'UrgentFlagRaised',
    data: {
      ...flag,
      alertId,
      drug,
      marks: [],
      drugClasses: ['antimicrobial'],
      arrivedAt: instantAt(atMs),
      importId: null,
    },
  }));
  const seen: Scene['play'] = record((alertId, { context: { actor, now } }) => ({
    type: 'UrgentFlagsSeen',
    data: { by: { id: actor.id, name: actor.name }, at: now, marks: [], alertIds: [alertId] },
  }));
  return [
    { name: 'alert', atMs, play: raised },
    { name: 'alert seen', atMs: atMs + dice.between(2, 28) * MINUTE_MS, role: 'ams', play: seen },
  ];
};
