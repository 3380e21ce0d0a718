import type { DrugClass } from '#formulary/contract';
import { forbidden, invalidInput, patientOf, stream, type Actor } from '#kernel';
import {
  OUTCOMES,
  PROGRAMMES,
  REASONS,
  interventionEvents,
  type Intervention,
  type InterventionEvent,
  type Outcome,
  type Recommendation,
} from '#stewardship/contract';

export const interventionStream = stream({
  kind: 'intervention',
  noun: 'intervention',
  events: interventionEvents,
  beginsWith: 'InterventionRecorded',
  begin: (event): Intervention => ({
    ...event.data,
    patientId: patientOf(event),
    recordedBy: event.actor,
    recordedAt: event.recordedAt,
    result: null,
  }),
  evolve: (intervention, { data, actor, recordedAt }) => ({
    ...intervention,
    result: { ...data, by: actor, at: recordedAt },
  }),
  describe: ({ type, data }) =>
    type === 'InterventionRecorded'
      ? `recommended "${REASONS[data.reason]}"${data.drug ? ` for ${data.drug}` : ''}`
      : `recorded the outcome "${OUTCOMES[data.outcome]}"`,
});

function requireTeam(drugClass: DrugClass, actor: Actor): void {
  if (!actor.privileges.includes(PROGRAMMES[drugClass].team)) throw forbidden();
}

export function recommend(recommendation: Recommendation, actor: Actor): InterventionEvent[] {
  const { drugClass, reason, note } = recommendation;
  requireTeam(drugClass, actor);
  if (!PROGRAMMES[drugClass].reasons.includes(reason)) {
    throw invalidInput([{ field: 'reason', message: `Choose one of ${PROGRAMMES[drugClass].reasons.join(', ')}` }]);
  }
  if (reason === 'other' && !note) throw invalidInput([{ field: 'note', message: 'Say what you recommend' }]);
  return [{ type: 'InterventionRecorded', data: recommendation }];
}

export function conclude(
  { drugClass, result }: Intervention,
  data: { outcome: Outcome; note: string | null },
  actor: Actor,
): InterventionEvent[] {
  requireTeam(drugClass, actor);
  if (result?.outcome === data.outcome && result.note === data.note) return [];
  return [{ type: 'InterventionOutcomeRecorded', data }];
}
