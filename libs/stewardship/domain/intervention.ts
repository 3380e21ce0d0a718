import { invalidInput, stream, type Actor, type Context } from '#kernel';
import {
  OUTCOMES,
  PROGRAMMES,
  REASONS,
  interventionEvents,
  type Conclusion,
  type Flag,
  type Intervention,
  type InterventionEvent,
  type Recommendation,
} from '#stewardship/contract';
import { beginEntry, markInError, refuseIfInError, requireTeam, retract, signatureOf } from './entry.js';

export const interventionStream = stream({
  kind: 'intervention',
  noun: 'intervention',
  events: interventionEvents,
  beginsWith: 'InterventionRecorded',
  begin: (event): Intervention => ({ ...beginEntry(event), result: null, reviewedAt: null }),
  evolve: (intervention, event) =>
    event.type === 'InterventionEnteredInError'
      ? markInError(intervention, event)
      : {
          ...intervention,
          result: { ...event.data, ...signatureOf(event) },
          reviewedAt: event.data.actedAt ?? intervention.reviewedAt ?? event.recordedAt,
        },
  describe({ type, data }) {
    if (type === 'InterventionEnteredInError') return 'marked the intervention as entered in error';
    return type === 'InterventionRecorded'
      ? `recommended "${REASONS[data.reason]}"${data.drug ? ` for ${data.drug}` : ''}`
      : `recorded the outcome "${OUTCOMES[data.outcome]}"`;
  },
});

export function recommend(recommendation: Recommendation, actor: Actor): InterventionEvent[] {
  const { drugClass, reason, note, hint } = recommendation;
  requireTeam(drugClass, actor);
  if (!PROGRAMMES[drugClass].reasons.includes(reason)) {
    throw invalidInput([{ field: 'reason', message: `Choose one of ${PROGRAMMES[drugClass].reasons.join(', ')}` }]);
  }
  if (reason === 'other' && !note && !hint) throw invalidInput([{ field: 'note', message: 'Say what you recommend' }]);
  return [{ type: 'InterventionRecorded', data: recommendation }];
}

export function conclude(
  intervention: Intervention,
  data: Conclusion,
  { actor, now }: Pick<Context, 'actor' | 'now'>,
): InterventionEvent[] {
  const { drugClass, prescriberId, recordedAt, result } = intervention;
  if (actor.id !== prescriberId) requireTeam(drugClass, actor);
  refuseIfInError(intervention);
  if (data.actedAt && (data.actedAt < recordedAt || data.actedAt > now)) {
    throw invalidInput([{ field: 'actedAt', message: 'Give a time between the intervention and now' }]);
  }
  if (result?.outcome === data.outcome && result.note === data.note && !data.actedAt) return [];
  return [{ type: 'InterventionOutcomeRecorded', data }];
}

export function retractAdvice(intervention: Intervention, why: string, actor: Actor): InterventionEvent[] {
  requireTeam(intervention.drugClass, actor);
  return retract(intervention, 'InterventionEnteredInError', why);
}

/** The latest intervention that was made from a flag, on the evidence that it has now. */
export const adviceOn = <Advice extends Intervention>(flag: Flag, interventions: readonly Advice[]) =>
  interventions.find(
    ({ rule, evidence, flagKey }) => flagKey === flag.key || (rule === flag.rule && evidence === flag.evidence),
  );
