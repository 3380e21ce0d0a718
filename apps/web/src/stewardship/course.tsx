import { isModifiedRelease } from '#formulary/domain';
import { formatNumber, unique } from '#kernel';
import { TESTS, type ChartOrder } from '#patients/contract';
import type { Course, CultureLine, Kidney, Trend } from '#stewardship/contract';
import { formatDirections } from '../patients/order';
import { Badge } from '../shared/badge';
import type { Time } from '../shared/time';
import './stewardship.css';

const LIGHTS = {
  green: { tone: 'good', text: '● Green' },
  yellow: { tone: 'caution', text: '▲ Yellow' },
  red: { tone: 'danger', text: '■ Red' },
} as const;

const SHORT_NAMES: Partial<Record<Trend['test'], string>> = {
  wcc: 'WCC',
  temperature: 'Temp',
  creatinine: 'Creat',
  haemoglobin: 'Hb',
  platelets: 'Plt',
  respiratoryRate: 'Resp',
};

export function formatDayOfTherapy({ dayOfTherapy, orders }: Course): string {
  if (dayOfTherapy === null) return orders.some(({ start }) => start) ? '' : 'start not recorded';
  return dayOfTherapy === 0 ? 'not yet started' : `day ${dayOfTherapy}`;
}

/** A course goes by its ingredient's name, which does not say how fast an order releases it. */
export function directionsOf({ drug, orders }: Course): string {
  const formOf = (order: ChartOrder) =>
    order.drugText !== drug && isModifiedRelease(order.drugText) ? 'modified-release ' : '';
  return unique(orders.map((order) => (formOf(order) + formatDirections(order)).trim()))
    .filter(Boolean)
    .join('; ');
}

export const formatCourse = (course: Course) =>
  [course.drug, course.trafficLight && `(${course.trafficLight})`, directionsOf(course), formatDayOfTherapy(course)]
    .filter(Boolean)
    .join(' ');

export function CourseLine({ course, withDirections = true }: { course: Course; withDirections?: boolean }) {
  const light = course.trafficLight && LIGHTS[course.trafficLight];
  const day = formatDayOfTherapy(course);
  return (
    <div>
      {light && <Badge tone={light.tone}>{light.text}</Badge>} <strong>{course.drug}</strong>{' '}
      {withDirections && directionsOf(course)} {day && <span className="muted day-of-therapy">· {day}</span>}
    </div>
  );
}

export const shortDay = (time: Time, at: string) => time.clinical({ at, hasTime: false }).slice(0, -5);

export function formatKidney(kidney: Kidney | null, time: Time): string {
  if (!kidney) return 'No recent creatinine';
  const value = kidney.mlMin === null ? 'Kidney function not known' : `${kidney.measure} ${kidney.mlMin} mL/min`;
  return kidney.isOld ? `${value} (old: ${shortDay(time, kidney.taken.at)})` : value;
}

export const shortName = (test: Trend['test']) => SHORT_NAMES[test] ?? TESTS[test].name;

export function formatValues(
  { values, comparator }: Pick<Trend, 'values' | 'comparator'>,
  most = values.length,
): string {
  const shown = values.slice(-most).map((value) => formatNumber(value, value < 45 ? 1 : 0));
  return [...shown.slice(0, -1), `${comparator ?? ''}${shown.at(-1) ?? ''}`].join(' → ');
}

/** `CRP 180 → 96`, with the day if the last value is not from the last two. */
export function formatTrend(trend: Trend, time: Time): string {
  const isOld = time.minutesSince(trend.taken.at) > 48 * 60;
  const text = `${shortName(trend.test)} ${formatValues(trend, 2)}`;
  return isOld ? `${text} (${shortDay(time, trend.taken.at)})` : text;
}

export function formatCulture(
  { specimen, collected, isFinal, isPending, unread, isolates }: CultureLine,
  time: Time,
): string {
  const read = [...isolates.map(({ organism }) => organism), ...(unread === undefined ? [] : [`unread: "${unread}"`])];
  const grown = read.join(', ') || (isPending ? 'pending' : isFinal ? 'no growth' : 'no growth yet');
  return `${specimen ?? 'Culture'} ${shortDay(time, collected.at)}: ${grown}`;
}
