import { daysBetween, formatDay, type Day } from '#kernel';
import { STATUSES, type Standing } from '#pathways/contract';
import { Badge, type Tone } from '../shared/badge';
import { useTime } from '../shared/time';

const TONES: Partial<Record<Standing['status'], Tone>> = {
  inReview: 'caution',
  approved: 'caution',
  sentBack: 'danger',
  published: 'good',
  changed: 'good',
};

export const isDue = ({ reviewDue }: Pick<Standing, 'reviewDue'>, today: Day) =>
  reviewDue !== null && daysBetween(today, reviewDue) <= 30;

export function Status({ status, live }: Pick<Standing, 'status' | 'live'>) {
  return (
    <span>
      <Badge tone={TONES[status]}>{STATUSES[status]}</Badge>{' '}
      {live !== null && <span className="muted">version {live} is live</span>}
    </span>
  );
}

export function ReviewDate({ reviewDue }: Pick<Standing, 'reviewDue'>) {
  const { today } = useTime();
  if (reviewDue === null) return null;
  if (!isDue({ reviewDue }, today)) return formatDay(reviewDue);
  const isLate = reviewDue < today;
  return (
    <Badge tone={isLate ? 'danger' : 'caution'}>
      {isLate ? 'Overdue' : 'Due'} {formatDay(reviewDue)}
    </Badge>
  );
}
