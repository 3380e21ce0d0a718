import { templateEvents, type CarePlan, type CarePoint, type PlanEvent, type Template } from '#care-plans/contract';
import type { TemplateEvent, Trigger, When } from '#care-plans/contract';
import { Refusal, addToDay, dayOf, daysBetween, invalidInput, stream, type Day } from '#kernel';
import { addPoints, type Editing } from './editing.js';
import { pointsNamedBy } from './triggers.js';

export const templateStream = stream({
  kind: 'careTemplate',
  noun: 'template',
  events: templateEvents,
  beginsWith: 'CareTemplateSaved',
  begin: ({ data }) => ({ ...data, retired: false }),
  evolve: (saved) => ({ ...saved, retired: true }),
  describe: ({ type, data }) =>
    type === 'CareTemplateSaved' ? `saved the care template "${data.name}"` : 'retired a care template',
});

const daysIn = (point: CarePoint): Day[] => [
  ...(point.type === 'appointment' ? [point.day] : []),
  ...point.triggers.flatMap(({ when }) =>
    when.kind === 'at' ? [when.day] : when.kind === 'repeating' ? [when.startsOn] : [],
  ),
];

/** A dose is prescribed for one patient, so no template carries one. */
export function saveTemplate(plan: CarePlan, name: string, today: Day): TemplateEvent[] {
  const kept = plan.points.filter(({ type }) => type !== 'esaDose');
  if (kept.length === 0) throw new Refusal('TEMPLATE_EMPTY', 'Add a care point other than an ESA dose first.', 409);
  const isWhole = (trigger: Trigger) => pointsNamedBy(trigger).every((named) => kept.some(({ id }) => id === named));
  const points = kept.map((point) => ({ ...point, triggers: point.triggers.filter(isWhole) }));
  return [{ type: 'CareTemplateSaved', data: { name, points, firstDay: points.flatMap(daysIn).sort()[0] ?? today } }];
}

export function applyTemplate(
  plan: CarePlan,
  { firstDay, points }: Template,
  startsOn: Day,
  editing: Editing,
): PlanEvent[] {
  if (startsOn < dayOf(editing.now, plan.settings.timeZone))
    throw invalidInput([{ field: 'startsOn', message: 'That day has passed' }]);
  const ids = new Map(points.map(({ id }) => [id, editing.newId()]));
  const renamed = <Part extends { pointId: string }>(part: Part) => ({
    ...part,
    pointId: ids.get(part.pointId) ?? part.pointId,
  });
  const moved = (day: Day) => addToDay(day, { days: daysBetween(firstDay, startsOn) });

  function timing(when: When): When {
    if (when.kind === 'at') return { ...when, day: moved(when.day) };
    if (when.kind === 'repeating')
      return { ...when, startsOn: moved(when.startsOn), endsOn: when.endsOn && moved(when.endsOn) };
    return when.kind === 'after' ? renamed(when) : when;
  }
  const copies = points.map((point) => ({
    ...(point.type === 'appointment' ? { ...point, day: moved(point.day) } : point),
    id: ids.get(point.id),
    triggers: point.triggers.map(({ when, action }) => ({
      when: timing(when),
      action: action.kind === 'start' ? renamed(action) : action,
    })),
  }));
  return addPoints(plan, copies, editing);
}
