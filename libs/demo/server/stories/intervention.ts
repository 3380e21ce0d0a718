import { HOUR_MS } from '#demo/domain';
import { interventionStream } from '#stewardship/domain';
import { RecordIntervention, RecordOutcome } from '#stewardship/server';
import type { Story } from './story.js';

export const interventionStory: Story = (stay, fresh) => {
  const dice = stay.dice(1);
  const { illness, entry, review } = stay;
  if (!illness || !(dice.chance(45) || fresh)) return [];
  const advisedMs = fresh ? stay.admittedMs + 20 * HOUR_MS : review.atMs - dice.between(1, 24) * HOUR_MS;
  const outcome = dice.chance(75) ? 'accepted' : dice.pick(['partlyAccepted', 'declined', 'noLongerRelevant'] as const);

  return [
    {
      name: 'intervention',
      atMs: advisedMs,
      role: 'ams',
      async play({ commands, charts, context }) {
        const { id: patientId } = await charts.findOrRegister(entry.number, context);
        const drug = illness.first[0]?.[0].toLowerCase() ?? null;
        const note = 'Discussed with the treating team on the round.';
        const input = { patientId, drugClass: 'antimicrobial' as const, drug, reason: illness.advice, note };
        return commands.execute(new RecordIntervention({ input, context }));
      },
    },
    {
      name: 'outcome',
      atMs: review.atMs + dice.between(1, 8) * HOUR_MS,
      role: 'ams',
      play(stage) {
        const input = { id: stage.idFrom('intervention', interventionStream), outcome, note: null } as const;
        return stage.commands.execute(new RecordOutcome({ input, context: stage.context }));
      },
    },
  ];
};
