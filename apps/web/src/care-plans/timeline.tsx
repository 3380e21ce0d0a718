import type { ReactNode } from 'react';
import { ALERT_KINDS, type CarePlan, type CarePoint } from '#care-plans/contract';
import {
  adviceOn,
  afterQuietHours,
  byTime,
  firingsUntil,
  formatReading,
  hoursAfter,
  messageText,
  patientView,
  pointAskedBy,
} from '#care-plans/domain';
import { formatInstant, unique, type Instant } from '#kernel';
import { PointCard, groupsOf } from '../my-care/point-card';
import { Badge, type Tone } from '../shared/badge';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';
import { titleIn, type PlanProps } from './plan-props';

const DAYS_AHEAD = 14;

interface Entry {
  readonly at: Instant;
  readonly mark: readonly [Tone, string];
  readonly text: string;
}

const TASKS = {
  due: ['caution', 'Due'],
  done: ['good', 'Done'],
  missed: ['danger', 'Missed'],
  cancelled: ['plain', 'Cancelled'],
} as const;
const MESSAGES = {
  waiting: ['plain', 'Sending'],
  sent: ['plain', 'Sent'],
  failed: ['danger', 'Not delivered'],
  cancelled: ['plain', 'Not sent'],
} as const;

function pastOf(plan: CarePlan, at: (instant: Instant) => string): Entry[] {
  return [
    ...plan.tasks.map(({ pointId, dueAt, dueBy, status, doneAt }): Entry => {
      const note = doneAt
        ? `, done ${at(doneAt)}${doneAt > dueBy ? ', late' : ''}`
        : status === 'due'
          ? `, by ${at(dueBy)}`
          : '';
      return { at: dueAt, mark: TASKS[status], text: titleIn(plan)(pointId) + note };
    }),
    ...plan.messages.map(({ at, status }): Entry => ({ at, mark: MESSAGES[status], text: 'Message to the patient' })),
    ...plan.readings.map((reading): Entry => ({
      at: reading.at,
      mark: ['plain', 'Result'],
      text: formatReading(reading),
    })),
    ...plan.alerts.map(({ raisedAt, kind, detail, acknowledged: seen }): Entry => ({
      at: raisedAt,
      mark: [seen ? 'plain' : 'danger', 'Alert'],
      text: `${ALERT_KINDS[kind]}: ${detail}${seen ? ` · Acknowledged by ${seen.by.name}, ${at(seen.at)}. ${seen.note ?? ''}` : ''}`,
    })),
  ].sort(byTime);
}

function comingOf(plan: CarePlan, now: Instant, at: (instant: Instant) => string): Entry[] {
  return firingsUntil(plan, hoursAfter(now, DAYS_AHEAD * 24)).map((firing) => {
    const asked = pointAskedBy(firing);
    if (!asked) return { at: firing.at, mark: ['plain', 'Alert'], text: firing.trigger.point.title };
    const sentAt = afterQuietHours(firing.at, plan.settings);
    const held = sentAt === firing.at ? '' : `, held for quiet hours until ${at(sentAt)}`;
    return { at: firing.at, mark: ['plain', 'Message'], text: titleIn(plan)(asked) + held };
  });
}

/** The advice for the lowest, the highest and a positive value. */
const adviceIn = (point: CarePoint) =>
  point.type === 'test'
    ? unique((point.low ? [0, Infinity] : [true]).flatMap((value) => adviceOn(point, value) ?? []))
    : [];

export function Timeline({ plan, patient }: Pick<PlanProps, 'plan' | 'patient'>) {
  const { now } = useTime();
  const { timeZone } = plan.settings;
  const at = (instant: Instant) => formatInstant(instant, timeZone);

  const section = (title: string, entries: Entry[], none: string): ReactNode => (
    <section className="card stack tight">
      <h2>{title}</h2>
      {entries.length === 0 ? (
        <p className="muted">{none}</p>
      ) : (
        <SimpleTable
          label={title}
          headers={[`Time in ${timeZone}`, 'Status', 'What']}
          rows={entries.map(({ at: time, mark: [tone, word], text }) => [
            at(time),
            <Badge key="" tone={tone}>
              {word}
            </Badge>,
            text,
          ])}
        />
      )}
    </section>
  );
  const past = pastOf(plan, at).reverse();

  return (
    <div className="plan-columns plan-timeline">
      <div className="stack">
        {section(
          'Due now',
          past.filter(({ mark }) => mark === TASKS.due),
          'Nothing is due.',
        )}
        {section(`The next ${DAYS_AHEAD} days`, comingOf(plan, now, at), 'No trigger has a time in these days.')}
        {section(
          'So far',
          past.filter(({ mark }) => mark !== TASKS.due),
          'Nothing has happened yet.',
        )}
      </div>
      <section className="phone-preview stack" aria-label="What the patient gets">
        <h2>What the patient gets</h2>
        <p className="message-preview">{messageText('[link]')}</p>
        {groupsOf(patientView(plan, patient.givenName, now)).map(({ title, items }) => (
          <div key={title} className="stack tight">
            <strong>{title}</strong>
            {items.map((item) => (
              <PointCard key={item.point.id} item={item} timeZone={timeZone}>
                {adviceIn(item.point).map((advice) => (
                  <p key={advice} className="muted">
                    If it is worrying: {advice}
                  </p>
                ))}
              </PointCard>
            ))}
          </div>
        ))}
      </section>
    </div>
  );
}
