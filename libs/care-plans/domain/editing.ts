import { dequal } from 'dequal';
import { IANAZone } from 'luxon';
import { HOME_TESTS } from '#care-plans/contract';
import type {
  CarePlan,
  CarePoint,
  NewCarePoint,
  NewTrigger,
  PlanEvent,
  PlanSettings,
  Stop,
  Trigger,
} from '#care-plans/contract';
import { Refusal, invalidInput, notFound, unique, type Instant } from '#kernel';
import { USUAL_GLUCOSE_LIMITS } from './home-tests.js';
import { isMove, moveAppointment } from './moving.js';
import { pointIn } from './plan.js';
import { checkPoints, refuse } from './point-checks.js';
import { pointsNamedBy } from './triggers.js';

export interface Editing {
  readonly now: Instant;
  /** Gives the same ids in the same order when a request is retried. */
  newId(): string;
}

function withLimits(point: CarePoint): CarePoint {
  if (point.type !== 'test') return point;
  if (!HOME_TESTS[point.test].possible) return { ...point, low: null, high: null };
  const usual = point.test === 'bloodGlucoseTest' ? USUAL_GLUCOSE_LIMITS : { low: null, high: null };
  return { ...point, low: point.low ?? usual.low, high: point.high ?? usual.high };
}

export function addPoints(plan: CarePlan, wanted: NewCarePoint[], editing: Editing): PlanEvent[] {
  const points = wanted.map((point) =>
    withLimits({
      ...point,
      id: point.id ?? editing.newId(),
      triggers: point.triggers.map((trigger) => ({ ...trigger, id: trigger.id ?? editing.newId() })),
    }),
  );
  if (points.some(({ id }) => id in plan.formerTitles || plan.points.some((point) => point.id === id)))
    throw new Refusal('CARE_POINT_EXISTS', 'This plan has already had a care point with that id.', 409);
  checkPoints(plan, points, editing.now);
  return points.map((point) => ({ type: 'CarePointAdded', data: { point } }));
}

export function revisePoint(plan: CarePlan, id: string, details: NewCarePoint, { now }: Editing): PlanEvent[] {
  const before = pointIn(plan, id);
  const point = withLimits({ ...details, id, triggers: before.triggers });
  const testOf = (each: CarePoint) => (each.type === 'test' ? each.test : each.type);
  if (testOf(before) !== testOf(point)) throw refuse('A care point keeps its type and its test: add another');
  checkPoints(plan, [point], now);
  if (before.type === 'appointment' && point.type === 'appointment' && isMove(before, point))
    return moveAppointment(plan, before, point, now);
  return dequal(before, point) ? [] : [{ type: 'CarePointChanged', data: { point } }];
}

/** Records only the differences, so that a trigger which is sent back as it was never fires twice. */
export function setTriggers(plan: CarePlan, pointId: string, wanted: NewTrigger[], editing: Editing): PlanEvent[] {
  const point = pointIn(plan, pointId);
  const triggers = wanted.map(({ id, when, action }) => {
    const same = point.triggers.find((each) => dequal([each.when, each.action], [when, action]));
    if (same && id === undefined) return same;
    return { id: id ?? editing.newId(), when, action };
  });
  if (unique(triggers.map(({ when, action }) => JSON.stringify([when, action]))).length < triggers.length)
    throw refuse('This care point already has that trigger');
  checkPoints(plan, [{ ...point, triggers }], editing.now);
  const missingFrom = (others: Trigger[]) => (trigger: Trigger) => !others.some((each) => dequal(each, trigger));
  return [
    ...point.triggers.filter(missingFrom(triggers)).map(({ id }) => removal(pointId, id)),
    ...triggers
      .filter(missingFrom(point.triggers))
      .map((trigger): PlanEvent => ({ type: 'CareTriggerAdded', data: { pointId, trigger } })),
  ];
}

const removal = (pointId: string, triggerId: string): PlanEvent => ({
  type: 'CareTriggerRemoved',
  data: { pointId, triggerId },
});

export function removeTrigger(plan: CarePlan, pointId: string, triggerId: string): PlanEvent[] {
  if (!pointIn(plan, pointId).triggers.some(({ id }) => id === triggerId)) throw notFound('trigger');
  return [removal(pointId, triggerId)];
}

export function deletePoint(plan: CarePlan, pointId: string): PlanEvent[] {
  if (pointId in plan.formerTitles) return [];
  const point = pointIn(plan, pointId);
  const orphans = plan.points
    .filter((other) => other !== point)
    .flatMap(({ id, triggers }) =>
      triggers.filter((each) => pointsNamedBy(each).includes(pointId)).map((each) => removal(id, each.id)),
    );
  return [...orphans, { type: 'CarePointDeleted', data: { pointId } }];
}

export function changeSettings({ settings }: CarePlan, wanted: PlanSettings): PlanEvent[] {
  if (!IANAZone.isValidZone(wanted.timeZone))
    throw invalidInput([{ field: 'timeZone', message: 'Use a time zone name such as Australia/Perth' }]);
  const revokesLinks = settings.phone !== wanted.phone || settings.email !== wanted.email;
  return dequal(settings, wanted) ? [] : [{ type: 'CarePlanSettingsChanged', data: { ...wanted, revokesLinks } }];
}

export function setStopped({ stopped }: CarePlan, reason: Stop | null): PlanEvent[] {
  if (stopped === reason) return [];
  return [reason ? { type: 'CarePlanStopped', data: { reason } } : { type: 'CarePlanResumed', data: {} }];
}
