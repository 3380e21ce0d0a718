import type { PlanEvent, PlanSummary } from '#care-plans/contract';
import { patientOf, type Happened } from '#kernel';

type Count = 'points' | 'done' | 'missed' | 'openAlerts';

const STEPS: Partial<Record<PlanEvent['type'], [Count, number]>> = {
  CarePointAdded: ['points', 1],
  CarePointDeleted: ['points', -1],
  CareTaskDone: ['done', 1],
  CareTaskMissed: ['missed', 1],
  CareAlertRaised: ['openAlerts', 1],
  CareAlertAcknowledged: ['openAlerts', -1],
};

/** What lists need of a plan. It stays small however long the plan runs. A task done late counts as both. */
export function summarise(before: PlanSummary | undefined, event: Happened<PlanEvent>): PlanSummary {
  const { type, data } = event;
  const summary = before ?? {
    patientId: patientOf(event),
    stopped: null,
    team: 'nursingTeam',
    points: 0,
    done: 0,
    missed: 0,
    openAlerts: 0,
  };
  if (type === 'CarePlanOpened' || type === 'CarePlanSettingsChanged') return { ...summary, team: data.team };
  if (type === 'CarePlanStopped') return { ...summary, stopped: data.reason };
  if (type === 'CarePlanResumed') return { ...summary, stopped: null };
  const [count, step] = STEPS[type] ?? ['points', 0];
  return { ...summary, [count]: summary[count] + step };
}
