import { v5 as uuidFrom } from 'uuid';
import { DEMO, type Stay } from '#demo/domain';
import { HOUR_MS, instantAt } from '#kernel';
import type { ApprovalSource, ProgrammeClass, RoundEvent } from '#stewardship/contract';
import * as decisions from '#stewardship/domain';
import { patientIdOf, trend } from './stewardship-stage.js';
import type { Scene, Stage, Story } from './story.js';

async function noteOnRound(stay: Stay, stage: Stage, drugClass: ProgrammeClass, events: RoundEvent[]) {
  const patientId = await patientIdOf(stay, stage);
  const target = { id: decisions.roundIdOf(drugClass, patientId), patientId };
  return stage.streams.upsert(decisions.roundStream, target, stage.context, (round) =>
    decisions.onRound(round, drugClass, () => events),
  );
}

export const reviewStory: Story = (stay, _, firstStartMs) => {
  const [dice, over] = [stay.dice(23), trend(stay, firstStartMs)];
  const named = (pattern: RegExp) =>
    stay.entry.orders.flatMap(({ drugText }) => pattern.exec(drugText.toLowerCase())?.[0] ?? []);
  const antimicrobials = stay.illness?.first.map(([drug]) => drug.toLowerCase()) ?? [];
  const rounds: [ProgrammeClass, percent: number, drugs: string[], rules: string[]][] = [
    ['antimicrobial', over(45, 80), antimicrobials, dice.chance(50) ? ['reviewDue', 'ivToOral'] : ['reviewDue']],
    ['antithrombotic', 20, named(/\w*parin|\w+xaban/), dice.chance(30) ? ['anticoagulantDose'] : []],
    ['opioid', 40, named(/oxycodone|tramadol|fentanyl/), ['noLaxative']],
  ];
  return rounds.flatMap(([drugClass, percent, drugs, rules]): Scene[] => {
    if (drugs.length === 0 || !dice.chance(percent)) return [];
    const atMs = stay.admittedMs + dice.between(48, 70) * HOUR_MS;
    const at = decisions.whereaboutsOf(stay.entry.placement);
    const data = { ...at, drugClass, drugs, rules, seen: [], note: null, nextDueAt: instantAt(atMs + 72 * HOUR_MS) };
    const events: RoundEvent[] = [{ type: 'PatientReviewed', data }];
    if (dice.chance(20)) events.push({ type: 'HandoverNoteWritten', data: { note: 'Ask the team for a stop date.' } });
    const play: Scene['play'] = (stage) => noteOnRound(stay, stage, drugClass, events);
    return [{ name: `${drugClass} review`, atMs, role: drugClass === 'antimicrobial' ? 'ams' : 'pharmacist', play }];
  });
};

/** The pharmacist's round is under way at the first start. */
export const claimStory: Story = (stay, _, firstStartMs) => {
  const atMs = firstStartMs - HOUR_MS / 4;
  if (stay.admittedMs > atMs || !/ICU|Orthopaedic/.test(stay.entry.placement.ward)) return [];
  const play: Scene['play'] = (stage) =>
    noteOnRound(stay, stage, 'antimicrobial', [{ type: 'PatientClaimed', data: {} }]);
  return [{ name: 'claim', atMs, role: 'pharmacist', play }];
};

export const approvalStory: Story = (stay, _, firstStartMs) => {
  const [dice, over] = [stay.dice(24), trend(stay, firstStartMs)];
  const orders = stay.entry.orders.filter(({ drugText }) => /Meropenem|Vancomycin|Piperacillin/.test(drugText));
  if (orders.length === 0 || !dice.chance(over(65, 92))) return [];
  const { approvalStream, STARTER_SETTINGS } = decisions;
  const atMs = stay.admittedMs + dice.between(10, 90) * 60_000;
  const isAfterHours = decisions.isAfterHours(STARTER_SETTINGS.hours, instantAt(atMs), DEMO.timeZone);
  const days = stay.isOrdinary ? 7 : 3;
  const byPhone = { kind: 'external', approver: 'Demo on-call physician', reference: null } as const;
  const source: ApprovalSource = dice.chance(20)
    ? byPhone
    : { kind: isAfterHours && !stay.isOrdinary ? 'emergency' : 'request' };
  // Demonstration codes need not be secret.
  const code = decisions.codeFrom(dice.between(0, 2 ** 24) * 2 ** 24 + dice.between(0, 2 ** 24));
  const id = uuidFrom(code, DEMO.id);
  const request = {
    code,
    source,
    indication: stay.illness?.indication ?? '',
    days: source.kind === 'emergency' ? 1 : days,
    ...decisions.whereaboutsOf(stay.entry.placement),
    drugs: orders.map(({ drugText, route }) => ({ drug: drugText.toLowerCase(), route })),
  };
  const isRefused = dice.chance(10);

  return [
    {
      name: 'approval',
      atMs,
      role: 'doctor',
      async play(stage) {
        const target = { id, patientId: await patientIdOf(stay, stage) };
        return stage.streams.create(approvalStream, target, stage.context, () =>
          decisions.openApproval(request, stage.context),
        );
      },
    },
    {
      name: 'approval answer',
      atMs:
        atMs +
        (isAfterHours && !stay.isOrdinary
          ? dice.between(12, 23) * HOUR_MS
          : dice.between(10, over(200, 70) | 0) * 60_000),
      role: 'ams',
      play: ({ streams, context }) =>
        streams.execute(approvalStream, id, context, (approval) => {
          const end = approval.granted ? decisions.revoke : decisions.decline;
          if (isRefused) return end(approval, 'A narrower agent will do.');
          return (source.kind === 'emergency' ? decisions.extend : decisions.grant)(approval, days, context.now);
        }),
    },
  ];
};
