import type { CarePoint, Measure, Trigger } from '#care-plans/contract';
import { addToDay } from '#kernel';

const MESSAGE = { kind: 'message' } as const;
const ALERT = { kind: 'alert' } as const;

/** The triggers that follow from a point's own details: an ESA's schedule and range, and a test's limits. */
export function builtInTriggers(point: CarePoint): Trigger[] {
  const limits = (measure: Measure, below?: number | null, above?: number | null): Trigger[] =>
    (
      [
        ['below', below],
        ['above', above],
      ] as const
    ).flatMap(([direction, value]) =>
      value
        ? [{ id: `${point.id} ${direction}`, when: { kind: 'threshold', measure, direction, value }, action: ALERT }]
        : [],
    );
  if (point.type === 'test') return limits(point.test, point.low, point.high);
  if (point.type !== 'esaDose') return [];

  const { startsOn, everyDays, time, cycleDays = [0] } = point;
  const doses = cycleDays.map((days): Trigger => ({
    id: `${point.id} dose ${days}`,
    when: { kind: 'repeating', startsOn: addToDay(startsOn, { days }), everyDays, times: [time] },
    action: MESSAGE,
  }));
  return [...doses, ...limits('haemoglobin', point.haemoglobinLowGL, point.haemoglobinHighGL)];
}

export interface Placed extends Trigger {
  readonly point: CarePoint;
}

export const triggersIn = (points: readonly CarePoint[]): Placed[] =>
  points.flatMap((point) => [...builtInTriggers(point), ...point.triggers].map((each) => ({ ...each, point })));

/** The other points that a trigger names. */
export const pointsNamedBy = ({ when, action }: Trigger) => [
  ...(when.kind === 'after' ? [when.pointId] : []),
  ...(action.kind === 'start' ? [action.pointId] : []),
];

/** The points along a loop of triggers, with the first repeated at the end. Undefined if there is none. */
export function loopIn(points: readonly CarePoint[]): CarePoint[] | undefined {
  const edges = triggersIn(points).flatMap(({ point, when, action }) => {
    const from = when.kind === 'after' ? when.pointId : point.id;
    if (action.kind === 'start') return [{ from, to: action.pointId }];
    return when.kind === 'after' && action.kind === 'message' ? [{ from, to: point.id }] : [];
  });
  const cleared = new Set<CarePoint>();
  function walk(point: CarePoint, path: CarePoint[]): CarePoint[] | undefined {
    if (path.includes(point)) return [...path.slice(path.indexOf(point)), point];
    if (cleared.has(point)) return undefined;
    const targets = edges.filter(({ from }) => from === point.id).map(({ to }) => to);
    for (const next of points.filter(({ id }) => targets.includes(id))) {
      const loop = walk(next, [...path, point]);
      if (loop) return loop;
    }
    cleared.add(point);
    return undefined;
  }
  return points.map((point) => walk(point, [])).find(Boolean);
}
