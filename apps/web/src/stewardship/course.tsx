import { unique } from '#kernel';
import type { Course } from '#stewardship/contract';
import { formatDirections } from '../patients/order';
import { Badge } from '../shared/badge';

const LIGHTS = {
  green: { tone: 'good', text: '● Green' },
  yellow: { tone: 'caution', text: '▲ Yellow' },
  red: { tone: 'danger', text: '■ Red' },
} as const;

function formatDayOfTherapy({ dayOfTherapy }: Course): string {
  if (dayOfTherapy === null) return 'start not recorded';
  return dayOfTherapy === 0 ? 'not yet started' : `day ${dayOfTherapy}`;
}

const directionsOf = ({ orders }: Course) => unique(orders.map(formatDirections)).filter(Boolean).join('; ');

export const formatCourse = (course: Course) =>
  [course.drug, course.trafficLight && `(${course.trafficLight})`, directionsOf(course), formatDayOfTherapy(course)]
    .filter(Boolean)
    .join(' ');

export function CourseLine({ course, withDirections = true }: { course: Course; withDirections?: boolean }) {
  const light = course.trafficLight && LIGHTS[course.trafficLight];
  return (
    <div className="course">
      {light && <Badge tone={light.tone}>{light.text}</Badge>}
      <div>
        <strong>{course.drug}</strong> {withDirections && directionsOf(course)}{' '}
        <span className="muted">· {formatDayOfTherapy(course)}</span>
      </div>
    </div>
  );
}
