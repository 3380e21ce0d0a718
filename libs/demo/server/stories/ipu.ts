import { HOUR_MS, IPU_REQUESTS } from '#demo/domain';
import { ipuStream } from '#ipu/domain';
import { RequestIpu, SetIpuApproval } from '#ipu/server';
import type { Story } from './story.js';

export const ipuStory: Story = (stay, fresh) => {
  const dice = stay.dice(2);
  if (!dice.chance(fresh ? 60 : 12)) return [];
  const requestedMs = stay.admittedMs + dice.between(2, 20) * HOUR_MS;
  const approved = dice.chance(85);
  const request = {
    ...dice.pick(IPU_REQUESTS),
    patientNumber: stay.entry.number,
    type: dice.pick(['initiationInpatient', 'initiationBoth', 'continuingInpatient'] as const),
    reasons: 'Formulary options have failed or are not tolerated.',
    approvalDuration: dice.pick([1, 2, 4, 6]),
    durationUnits: 'weeks' as const,
    urgent: dice.chance(20),
  };

  return [
    {
      name: 'ipu',
      atMs: requestedMs,
      role: 'doctor',
      play: ({ commands, context }) => commands.execute(new RequestIpu({ input: request, context })),
    },
    {
      name: 'ipu-decision',
      atMs: requestedMs + dice.between(1, 30) * HOUR_MS + (fresh ? 120 * HOUR_MS : 0),
      role: 'approver',
      play(stage) {
        const comment = approved ? null : 'A formulary option has not been tried.';
        const input = { id: stage.idFrom('ipu', ipuStream), approved, comment };
        return stage.commands.execute(new SetIpuApproval({ input, context: stage.context }));
      },
    },
  ];
};
