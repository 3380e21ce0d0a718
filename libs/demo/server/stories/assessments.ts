import { HOUR_MS, keysOf } from '#kernel';
import { APPROPRIATENESS_REASONS, type AppropriatenessReason, type Score, type TaskKind } from '#stewardship/contract';
import * as decisions from '#stewardship/domain';
import { entering, trend } from './stewardship-stage.js';
import type { Story } from './story.js';

const COMMON_FAULTS: AppropriatenessReason[] = ['tooBroad', 'tooBroad', 'tooLong', 'wrongRoute', 'notNeeded'];

export const appropriatenessStory: Story = (stay, _, firstStartMs) => {
  const [dice, over] = [stay.dice(20), trend(stay, firstStartMs)];
  const order = stay.entry.orders.find(({ indication }) => indication);
  if (!order || !dice.chance(60)) return [];
  const isSurgicalProphylaxis = order.indication === 'Surgical prophylaxis';
  const isAppropriate = dice.chance(over(66, 86) - (isSurgicalProphylaxis ? 25 : 0));
  const score: Score = dice.chance(4) ? 5 : dice.pick(isAppropriate ? ([1, 1, 2] as const) : ([3, 3, 4] as const));
  const fault = dice.pick(dice.chance(70) ? COMMON_FAULTS : keysOf(APPROPRIATENESS_REASONS));
  const isFaulty = score === 3 || score === 4;
  const followed = dice.pick(['national', 'national', 'local', 'directed', 'noGuideline'] as const);
  const findings = {
    drug: order.drugText.toLowerCase(),
    route: order.route,
    indication: order.indication,
    orderKey: order.orderKey,
    isSurgicalProphylaxis,
    note: null,
    auditId: null,
    score,
    compliance: score === 5 ? 'notAssessable' : isFaulty ? 'nonCompliant' : followed,
    approvedUnderPolicy: /Meropenem|Piperacillin/.test(order.drugText) ? dice.chance(over(70, 93)) : null,
    reactionsRecorded: stay.entry.allergies?.length ? dice.chance(over(55, 80)) : null,
    indicationRecorded: dice.chance(over(80, 96)),
    planRecorded: dice.chance(over(42, 72)),
    reviewedInTwoDays: dice.chance(over(58, 84)),
    prophylaxisChoiceRight: dice.chance(88),
    prophylaxisDoseRight: dice.chance(84),
    prophylaxisTimingRight: dice.chance(80),
    prophylaxisProlonged: isFaulty,
  } as const;
  const reasons: AppropriatenessReason[] = isFaulty ? [isSurgicalProphylaxis ? 'prolongedProphylaxis' : fault] : [];
  const cue = { name: 'appropriateness', atMs: stay.admittedMs + dice.between(36, 47) * HOUR_MS, role: 'ams' } as const;
  return [
    entering(stay, cue, decisions.appropriatenessStream, (at) =>
      decisions.assessPrescription({ ...findings, reasons, ...at }),
    ),
  ];
};

const PROPHYLAXIS_BY_DRUG = { Enoxaparin: 'lmwh', Heparin: 'heparin', Apixaban: 'anticoagulated' } as const;

export const vteStory: Story = (stay, _, firstStartMs) => {
  const [dice, over] = [stay.dice(21), trend(stay, firstStartMs)];
  if (!dice.chance(over(72, 92))) return [];
  const drug = keysOf(PROPHYLAXIS_BY_DRUG).find((name) => stay.entry.orders.some(({ drugText }) => drugText === name));
  const risk = !drug && dice.chance(55) ? 'low' : dice.pick(['moderate', 'moderate', 'high'] as const);
  const bleedingRisk = dice.chance(drug ? 4 : 35) ? 'high' : 'low';
  const without =
    risk === 'low' ? 'notNeeded' : dice.pick(['stockings', 'pneumatic', 'contraindicated', 'lmwh'] as const);
  const findings = { risk, bleedingRisk, prophylaxis: drug ? PROPHYLAXIS_BY_DRUG[drug] : without, note: null } as const;
  const hours = dice.chance(over(72, 92)) ? dice.between(1, 22) : dice.between(25, 60);
  const cue = { name: 'vte', atMs: stay.admittedMs + hours * HOUR_MS, role: 'doctor' } as const;
  return [entering(stay, cue, decisions.vteStream, (at) => decisions.assessVteRisk({ ...findings, ...at }))];
};

export const pharmacyStory: Story = (stay, _, firstStartMs) => {
  const [dice, over] = [stay.dice(22), trend(stay, firstStartMs)];
  const { admittedMs, leavesMs } = stay;
  const tasks: [task: TaskKind, percent: number, atMs: number][] = [
    ['reconciliation', over(62, 88), admittedMs + dice.between(2, over(48, 28) | 0) * HOUR_MS],
    ['review', 30, admittedMs + dice.between(50, 70) * HOUR_MS],
    ['profile', over(15, 35), admittedMs + dice.between(24, 60) * HOUR_MS],
    ['discharge', over(35, 55), leavesMs - dice.between(1, 5) * HOUR_MS],
  ];
  return tasks.flatMap(([task, percent, atMs]) => {
    if (!dice.chance(percent)) return [];
    const discrepancies = task === 'reconciliation' ? dice.pick([0, 0, 0, 1, 1, 2, 3]) : null;
    const cue = { name: `task ${task}`, atMs, role: dice.chance(70) ? 'pharmacist' : 'approver' } as const;
    return entering(stay, cue, decisions.taskStream, (at) =>
      decisions.raiseTask({ task, note: null, ...at }, { discrepancies }),
    );
  });
};
