import { templateEvents, type CarePlan, type CarePoint, type PlanEvent, type Template } from '#care-plans/contract';
import type { TemplateEvent, Trigger, When } from '#care-plans/contract';
import { Refusal, addToDay, dayOf, daysBetween, invalidInput, stream, type Day } from '#kernel';
import { addPoints, type Editing } from './editing.js';
import { withTexts, withoutIdentity, type Identity } from './identifiers.js';
import { nextFirings, pointAskedBy } from './schedule.js';
import { pointsNamedBy } from './triggers.js';

export const templateStream = stream({
  kind: 'careTemplate',
  noun: 'template',
  events: templateEvents,
  beginsWith: 'CareTemplateSaved',
  begin: ({ data }) => ({ ...data, retired: false }),
  evolve: (saved, { type }) => ({ ...saved, retired: type === 'CareTemplateRetired' }),
  describe: ({ type, data }) =>
    type === 'CareTemplateSaved'
      ? `saved the care template "${data.name}"`
      : `${type === 'CareTemplateRetired' ? 'retired' : 'brought back'} a care template`,
});

const daysIn = (point: CarePoint): Day[] => [
  ...(point.type === 'appointment' ? [point.day] : []),
  ...point.triggers.flatMap(({ when }) =>
    when.kind === 'at' ? [when.day] : when.kind === 'repeating' ? [when.startsOn] : [],
  ),
];

/** A dose is prescribed for one patient, so no template carries one. Nor does it say who the patient was: it is not encrypted. */
export function saveTemplate(plan: CarePlan, patient: Identity, name: string, today: Day): TemplateEvent[] {
  const kept = plan.points.filter(({ type }) => type !== 'esaDose');
  if (kept.length === 0) throw new Refusal('TEMPLATE_EMPTY', 'Add a care point other than an ESA dose first.', 409);
  const isWhole = (trigger: Trigger) => pointsNamedBy(trigger).every((named) => kept.some(({ id }) => id === named));
  const points = kept.map((point) => ({ ...point, triggers: point.triggers.filter(isWhole) }));
  const template = { name, points, firstDay: points.flatMap(daysIn).sort()[0] ?? today };
  return [{ type: 'CareTemplateSaved', data: anonymised(template, patient, plan) }];
}

export function anonymised<Kept extends Template>(template: Kept, patient: Identity, { settings }: CarePlan): Kept {
  const anonymous = (text: string) => withoutIdentity(text, patient, settings);
  return {
    ...template,
    name: anonymous(template.name),
    points: template.points.map((point) => withTexts(point, anonymous)),
  };
}

const kindOf = (point: CarePoint) =>
  point.type === 'test' ? point.test : point.type === 'survey' ? point.survey : point.type;

/** The plan's own copy of a template's point, unless that has run its course and may be begun again. */
function runningCopyOf(plan: CarePlan, point: CarePoint, today: Day): CarePoint | undefined {
  const coming = nextFirings(plan);
  const isRunning = (own: CarePoint) =>
    own.type === 'appointment'
      ? own.day >= today
      : daysIn(own).length === 0 ||
        plan.stopped !== null ||
        coming.some((firing) => firing.trigger.point.id === own.id || pointAskedBy(firing) === own.id) ||
        plan.tasks.some(({ pointId, status }) => pointId === own.id && status === 'due');
  // Two visits of one name on different days are two visits. Without a known origin, it may still be a copy.
  const isOtherVisit = (own: CarePoint) =>
    own.type === 'appointment' && point.type === 'appointment' && own.id in plan.copiedFrom && own.day !== point.day;
  const isCopy = (own: CarePoint) =>
    own.id === point.id ||
    plan.copiedFrom[own.id] === point.id ||
    (own.title === point.title && kindOf(own) === kindOf(point) && !isOtherVisit(own));
  return plan.points.find((own) => isCopy(own) && isRunning(own));
}

export function applyTemplate(
  plan: CarePlan,
  { firstDay, points }: Template,
  startsOn: Day,
  editing: Editing,
): PlanEvent[] {
  const today = dayOf(editing.now, plan.settings.timeZone);
  if (startsOn < today) throw invalidInput([{ field: 'startsOn', message: 'That day has passed' }]);
  const moved = (day: Day) => addToDay(day, { days: daysBetween(firstDay, startsOn) });
  const dated = (point: CarePoint) => (point.type === 'appointment' ? { ...point, day: moved(point.day) } : point);
  const running = new Map(points.map((point) => [point.id, runningCopyOf(plan, dated(point), today)?.id]));
  const wanted = points.filter(({ id }) => !running.get(id));
  if (wanted.length === 0)
    throw new Refusal(
      'TEMPLATE_IN_USE',
      'This plan already has every care point of that template. Nothing was added.',
      409,
    );
  const ids = new Map(points.map(({ id }) => [id, running.get(id) ?? editing.newId()]));
  const renamed = <Part extends { pointId: string }>(part: Part) => ({
    ...part,
    pointId: ids.get(part.pointId) ?? part.pointId,
  });

  function timing(when: When): When {
    if (when.kind === 'at') return { ...when, day: moved(when.day) };
    if (when.kind === 'repeating')
      return { ...when, startsOn: moved(when.startsOn), endsOn: when.endsOn && moved(when.endsOn) };
    return when.kind === 'after' ? renamed(when) : when;
  }
  const copies = wanted.map((point) => ({
    ...dated(point),
    id: ids.get(point.id),
    triggers: point.triggers.map(({ when, action }) => ({
      when: timing(when),
      action: action.kind === 'start' ? renamed(action) : action,
    })),
  }));
  const origins = wanted.map(({ id }) => ({ ...renamed({ pointId: id }), copiedFrom: id }));
  return [...addPoints(plan, copies, editing), { type: 'CareTemplateApplied', data: { copies: origins } }];
}
