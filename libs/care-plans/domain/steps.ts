import { v5 as uuidFrom } from 'uuid';
import type { Alert, CarePlan, PlanEvent, Reading, Task } from '#care-plans/contract';
import { HOUR_MS, SYSTEM, dayOf, formatInstant, type Instant } from '#kernel';
import { crosses } from './home-tests.js';
import { evolvePlan, pointIn } from './plan.js';
import { afterQuietHours, hasVisitBegun, hoursAfter, pointAskedBy } from './schedule.js';
import { triggersIn, type Placed } from './triggers.js';
import { formatReading } from './words.js';

/** A missed task can still be done for this long. */
export const LATE_HOURS = 24;

/** A decision of several steps, each of which sees the plan as the steps before have left it. */
export class Steps {
  readonly events: PlanEvent[] = [];

  constructor(
    public plan: CarePlan,
    readonly now: Instant,
  ) {}

  record(event: PlanEvent): void {
    this.events.push(event);
    this.plan = evolvePlan(this.plan, { ...event, actor: SYSTEM, recordedAt: this.now });
  }

  /** One cause raises one alert, however many triggers it sets off. `scope` is any id that is this plan's alone. */
  alert(scope: string, cause: string, kind: Alert['kind'], detail: string): void {
    const alertId = uuidFrom(`${scope} ${cause}`, SYSTEM.id);
    if (this.plan.alerts.some(({ id }) => id === alertId)) return;
    this.record({ type: 'CareAlertRaised', data: { alertId, kind, detail, team: this.plan.settings.team } });
  }

  openTask(pointId: string, dueAt: Instant, until?: Instant): string {
    const taskId = `${pointId} ${dueAt}`;
    const { type, withinHours } = pointIn(this.plan, pointId);
    const { timeZone } = this.plan.settings;
    // Moving a dose's time must not ask for a second dose that day.
    const isSame = (at: Instant) =>
      type === 'esaDose' ? dayOf(at, timeZone) === dayOf(dueAt, timeZone) : at === dueAt;
    const same = this.plan.tasks.find((task) => task.pointId === pointId && isSame(task.dueAt));
    if (same) return same.id;
    // One answer confirms a visit, so an earlier asking must not be left to count as missed.
    for (const task of type === 'appointment' ? this.plan.tasks : []) {
      if (task.pointId === pointId && task.status === 'due')
        this.record({ type: 'CareTaskCancelled', data: { taskId: task.id } });
    }
    // The time allowed starts when the patient can be told.
    const dueBy = until ?? hoursAfter(afterQuietHours(dueAt, this.plan.settings), withinHours);
    this.record({ type: 'CareTaskOpened', data: { taskId, pointId, dueAt, dueBy } });
    return taskId;
  }

  act(trigger: Placed, at: Instant, kind: Alert['kind'], detail: string): void {
    const asked = pointAskedBy({ trigger });
    if (asked) this.openTask(asked, at);
    else this.alert(trigger.point.id, `${at} ${detail}`, kind, detail);
  }

  miss({ id: taskId, pointId, dueAt, dueBy }: Task): void {
    this.record({ type: 'CareTaskMissed', data: { taskId } });
    const point = pointIn(this.plan, pointId);
    const detail = `"${point.title}" was due ${formatInstant(dueAt, this.plan.settings.timeZone)}`;
    for (const trigger of triggersIn([point]).filter(({ when }) => when.kind === 'missed')) {
      if (trigger.action.kind !== 'message') this.act(trigger, dueBy, 'missed', detail);
      else if (this.now < hoursAfter(dueBy, LATE_HOURS) && !hasVisitBegun(point, this.now, this.plan.settings))
        this.record({ type: 'CareReminderOwed', data: { taskId } });
    }
  }

  note(reading: Reading, triggers: Placed[]): void {
    this.record({ type: 'CareReadingNoted', data: reading });
    const detail = `${formatReading(reading)} on ${formatInstant(reading.at, this.plan.settings.timeZone)}`;
    // A millisecond on, so that a repeat test is a new task and not the one that has just been done.
    const at = hoursAfter(this.now, 1 / HOUR_MS);
    for (const trigger of triggers.filter(({ when }) => crosses(when, reading)))
      this.act(trigger, at, 'result', detail);
  }

  issueMessage(byHand: boolean): void {
    this.record({ type: 'CareMessageIssued', data: { messageId: String(this.plan.messages.length + 1), byHand } });
  }
}
