import type { ReactNode } from 'react';
import type { MyCare } from '#care-plans/contract';
import { formatEsaDose } from '#care-plans/domain';
import { formatDay, formatInstant } from '#kernel';
import { Badge } from '../shared/badge';
import './my-care.css';

export type Item = MyCare['points'][number];

const GROUPS = {
  worrying: 'Your latest result',
  due: 'To do today',
  late: 'To do today',
  done: 'Done today',
  later: 'Also in your plan',
};

/** `held` gives the titles of the groups that some points are to stay in. */
export function groupsOf({ points }: MyCare, held: Record<string, string> = {}) {
  return [GROUPS.worrying, GROUPS.due, GROUPS.done, GROUPS.later]
    .map((title) => ({
      title,
      items: points.filter(
        ({ point, status, result }) =>
          (held[point.id] ?? GROUPS[result?.advice ? 'worrying' : (status ?? 'later')]) === title,
      ),
    }))
    .filter(({ items }) => items.length > 0);
}

/** One care point as the patient reads it. The team's preview draws the same card. */
export function PointCard({
  item: { point, status, nextAt, movedFrom },
  timeZone,
  children,
}: {
  item: Item;
  timeZone: string;
  children?: ReactNode;
}) {
  return (
    <article className="card stack point-card" aria-label={point.title}>
      <div className="cluster spread">
        <h3>{point.title}</h3>
        {status === 'late' && <Badge tone="caution">Late</Badge>}
        {status === 'done' && <Badge tone="good">✓ Done</Badge>}
      </div>
      {point.type === 'appointment' && (
        <p>
          <strong>{`${formatDay(point.day)} at ${point.time}`}</strong>, {point.place}
        </p>
      )}
      {point.type === 'appointment' && movedFrom && status !== 'done' && (
        <p>
          <Badge tone="caution">Changed</Badge>{' '}
          {movedFrom.day === point.day && movedFrom.time === point.time
            ? 'The place is new.'
            : `It is no longer on ${formatDay(movedFrom.day)} at ${movedFrom.time}.`}
        </p>
      )}
      {point.type === 'esaDose' && (
        <p>
          <strong>{formatEsaDose(point)}.</strong>{' '}
          {status === 'late' && 'Ask your care team before you take a late dose.'}
        </p>
      )}
      {point.instructions && <p>{point.instructions}</p>}
      {children}
      {nextAt && status !== 'due' && point.type !== 'appointment' && (
        <p className="muted">Next: {formatInstant(nextAt, timeZone)}</p>
      )}
    </article>
  );
}
