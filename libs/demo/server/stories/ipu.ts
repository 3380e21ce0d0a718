import { IPU_REQUESTS, type DemoRole } from '#demo/domain';
import { answer, approve, ask, askToExtend, complete, disapprove, extend, ipuStream, review } from '#ipu/domain';
import { RequestIpu, changeIpu, type IpuDecision } from '#ipu/server';
import { DAY_MS, HOUR_MS } from '#kernel';
import type { Scene, Story } from './story.js';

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
    earlierTherapy: 'Two formulary medicines, without response.',
    monitoring: 'Blood count, kidney and liver function weekly.',
    endPoint: 'Symptoms resolved and CRP normal.',
    approvalDuration: dice.pick([1, 2, 4, 6]),
    durationUnits: 'weeks' as const,
    urgent: dice.chance(20),
  };
  const decidedMs = requestedMs + dice.between(2, 30) * HOUR_MS + (fresh ? 120 * HOUR_MS : 0);
  const outcome = dice.chance(75) ? 'met' : dice.pick(['partlyMet', 'notMet', 'adverseEffect'] as const);

  const scene = (name: string, atMs: number, role: DemoRole, decide: IpuDecision): Scene => ({
    name: `ipu-${name}`,
    atMs,
    role,
    play: (stage) => changeIpu(stage.streams, stage.idFrom('ipu', ipuStream), stage.context, decide),
  });
  const query = [
    scene('question', requestedMs + HOUR_MS / 2, 'approver', (ipu, by) =>
      ask(ipu, by, 'Has infectious diseases seen the patient?'),
    ),
    scene('answer', decidedMs - HOUR_MS, 'doctor', (ipu, by) => answer(ipu, by, 'Yes, and they agree.')),
  ];
  const followUp = [
    scene('review', decidedMs + 3 * DAY_MS, 'approver', (ipu, by) => review(ipu, by, by.today, 'Tolerated so far.')),
    scene('outcome', decidedMs + 7 * DAY_MS, 'doctor', (ipu, by) => complete(ipu, by, { outcome, comment: null })),
  ];
  const week = { approvalDuration: 1, durationUnits: 'weeks' as const };
  const extension = [
    scene('extension-request', decidedMs + 5 * DAY_MS, 'doctor', (ipu, by) =>
      askToExtend(ipu, by, { ...week, extraCostDollars: null, reason: 'Improving, but slowly.' }),
    ),
    scene('extension', decidedMs + 9 * DAY_MS, 'approver', (ipu, by) => extend(ipu, by, week, null)),
  ];

  return [
    {
      name: 'ipu',
      atMs: requestedMs,
      role: 'doctor',
      play: ({ commands, context }) => commands.execute(new RequestIpu({ input: request, context })),
    },
    ...(dice.chance(25) ? query : []),
    scene('decision', decidedMs, 'approver', (ipu, by) =>
      approved
        ? approve(ipu, by, { comment: 'Report the outcome to the committee.' })
        : disapprove(ipu, by, { comment: 'A formulary option has not been tried.' }),
    ),
    ...(approved ? followUp.slice(0, request.approvalDuration === 1 ? 2 : 1) : []),
    ...(approved && request.approvalDuration === 2 ? extension : []),
  ];
};
