import { dequal } from 'dequal';
import { HOME_TESTS, MAX_POINTS, MAX_TRIGGERS, labTest } from '#care-plans/contract';
import type { CarePlan, CarePoint, HomeTest, Trigger } from '#care-plans/contract';
import { Refusal, dayOf, unique, type Instant } from '#kernel';
import { loopIn, pointsNamedBy } from './triggers.js';

export const refuse = (message: string) => new Refusal('CARE_POINT_INVALID', `${message}. Nothing was saved.`);

/** A limit in another unit, or left over from another test, would never alert, or would call every value low. */
function checkLimit(test: HomeTest, limit: number | null | undefined): void {
  const { name, unit, possible } = HOME_TESTS[test];
  if (!possible || !limit || (limit > possible[0] && limit < possible[1])) return;
  throw refuse(`${name} limits must be between ${possible[0]} and ${possible[1]} ${unit}, and ${limit} is not`);
}

function checkDetails(point: CarePoint): void {
  if (point.type === 'esaDose') {
    if (point.haemoglobinLowGL >= point.haemoglobinHighGL)
      throw refuse('The haemoglobin range must run from low to high');
    const { cycleDays = [0], everyDays } = point;
    if (cycleDays.some((day) => day >= everyDays) || unique(cycleDays).length < cycleDays.length)
      throw refuse('Each dose must have its own day within the cycle');
  }
  if (point.type !== 'test') return;
  if (point.test === 'peakFlowMeter' && !point.low)
    throw refuse("Give the low peak flow from the patient's action plan");
  for (const limit of [point.low, point.high]) checkLimit(point.test, limit);
  if ((point.low ?? 0) >= (point.high ?? Infinity)) throw refuse('The low limit must be below the high limit');
}

function checkTrigger(trigger: Trigger, point: CarePoint, points: CarePoint[], today: string): void {
  const { when } = trigger;
  if (pointsNamedBy(trigger).some((named) => !points.some(({ id }) => id === named)))
    throw refuse('A trigger names a care point that is not in this plan');
  if (when.kind === 'at' && when.day < today) throw refuse('That day has passed');
  if (when.kind === 'repeating' && when.endsOn && (when.endsOn < when.startsOn || when.endsOn < today))
    throw refuse('The last day must not be in the past, or before the first');
  if (when.kind === 'threshold' && !labTest.safeParse(when.measure).success) {
    const isOwn = point.type === 'test' && point.test === when.measure && HOME_TESTS[point.test].possible;
    if (!isOwn) throw refuse("A threshold watches a laboratory result, or the point's own numeric test");
    checkLimit(point.test, when.value);
  }
  // Otherwise a high haemoglobin, or any other trigger, could ask the patient for a dose that was never prescribed.
  const asked =
    trigger.action.kind === 'start'
      ? trigger.action.pointId
      : trigger.action.kind === 'message' && when.kind !== 'missed' && point.id;
  if (points.some(({ id, type }) => id === asked && type === 'esaDose'))
    throw refuse('An ESA dose falls due only on its prescribed schedule');
}

/** Checks the plan as it would be with these points put in, or put in place of those with their ids. */
export function checkPoints(plan: CarePlan, changed: CarePoint[], now: Instant): void {
  const points = [...plan.points.filter((point) => !changed.some(({ id }) => id === point.id)), ...changed];
  if (points.length > MAX_POINTS) throw refuse(`A plan holds at most ${MAX_POINTS} care points`);
  const before = plan.points.flatMap(({ triggers }) => triggers);
  for (const point of changed) {
    if (point.triggers.length > MAX_TRIGGERS) throw refuse(`A care point holds at most ${MAX_TRIGGERS} triggers`);
    checkDetails(point);
    for (const trigger of point.triggers.filter((each) => !before.some((old) => dequal(old, each)))) {
      checkTrigger(trigger, point, points, dayOf(now, plan.settings.timeZone));
    }
  }
  const ids = points.flatMap(({ triggers }) => triggers.map(({ id }) => id));
  if (unique(ids).length < ids.length) throw refuse('Two triggers have the same id');
  const loop = loopIn(points)?.map(({ title }) => `"${title}"`);
  if (loop)
    throw new Refusal('TRIGGER_LOOP', `These would start each other for ever: ${loop.join(' → ')}. Nothing was saved.`);
}
