import { groupBy, type Instant } from '#kernel';

/** Each kind of decision, with the events that ask for it and those that make it. */
const QUESTIONS = [
  { subject: 'IPU requests', asks: ['IpuRequested'], answers: ['IpuApproved', 'IpuDeclined'] },
  { subject: 'Approval code requests', asks: ['ApprovalRequested'], answers: ['ApprovalGranted', 'ApprovalDeclined'] },
  {
    subject: 'Code extensions',
    asks: ['ApprovalExtensionRequested'],
    answers: ['ApprovalExtended', 'ApprovalExtensionDeclined'],
  },
  { subject: 'Intervention outcomes', asks: ['InterventionRecorded'], answers: ['InterventionOutcomeRecorded'] },
  {
    subject: 'Pathway and toolkit reviews',
    asks: ['ContentSubmitted'],
    answers: ['ContentApproved', 'ContentSentBack'],
  },
];

export const DECISION_SUBJECTS = QUESTIONS.map(({ subject }) => subject);
export const ASKING_TYPES = QUESTIONS.flatMap(({ asks }) => asks);
export const DECIDING_TYPES = QUESTIONS.flatMap(({ answers }) => answers);

interface Step {
  readonly streamId: string;
  readonly type: string;
  readonly actorId: string;
  readonly recordedAt: Instant;
}

export interface Decision {
  readonly subject: string;
  readonly actorId: string;
  readonly at: Instant;
  readonly minutes: number;
}

/** The first answer to each question, from events in order. A code that is issued as it is asked for is no decision. */
export function decisionsIn(steps: readonly Step[]): Decision[] {
  return [...groupBy(steps, ({ streamId }) => streamId).values()].flatMap((own) =>
    QUESTIONS.flatMap(({ subject, asks, answers }) => {
      let asked: Step | undefined;
      return own.flatMap((step) => {
        if (asks.includes(step.type)) asked = step;
        if (!asked || !answers.includes(step.type)) return [];
        const minutes = (Date.parse(step.recordedAt) - Date.parse(asked.recordedAt)) / 60_000;
        asked = undefined;
        return minutes > 0 ? [{ subject, actorId: step.actorId, at: step.recordedAt, minutes }] : [];
      });
    }),
  );
}

export function turnaroundOf(decisions: readonly Decision[]) {
  const sorted = decisions.map(({ minutes }) => minutes).sort((a, b) => a - b);
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return { decisions: sorted.length, medianMinutes: low === undefined || high === undefined ? null : (low + high) / 2 };
}
