import { extent, line, scaleLinear, symbol, symbolCircle, symbolDiamond, symbolSquare, symbolTriangle } from 'd3';
import type { ReactNode } from 'react';
import { groupBy, unique, type Instant } from '#kernel';
import { TESTS, formatUnit } from '#patients/contract';
import type { StayTimeline } from '#stewardship/contract';
import { formatValues, shortName } from '../course';
import { MARK_LANES } from './happenings';

/** One strip of the timeline. It draws from its own top. */
export interface Lane {
  readonly name: string;
  readonly height: number;
  readonly drawing: ReactNode;
}

interface Across {
  readonly x: (at: Instant) => number;
  readonly left: number;
  readonly right: number;
}

const FEVER = 38;
const LETTER_PX = 6;
const SHAPES = { growth: symbolDiamond, culture: symbolCircle, approval: symbolSquare, intervention: symbolTriangle };

export const MISSED = 'M-3.5,-3.5l7,7m0,-7l-7,7';
export const shapeOf = (kind: keyof typeof SHAPES) => symbol(SHAPES[kind], kind === 'growth' ? 50 : 40)() ?? '';

const fitted = (text: string, px: number) =>
  text.length * LETTER_PX <= px ? text : px < 8 * LETTER_PX ? '' : `${text.slice(0, px / LETTER_PX - 1)}…`;

/** A drug's name and present doses stand over its bar, since a name is too long for the margin. */
function courseLane(
  { drug, orders, given, missed }: StayTimeline['courses'][number],
  { x, left, right }: Across,
): Lane {
  const running = orders.filter(({ to }) => !to);
  const last = running.at(-1) ?? orders.at(-1);
  const directions = running.length > 1 ? unique(running.map((each) => each.directions)).join('; ') : last?.directions;
  const drawing = (
    <>
      <text y={11} className="haloed">
        <tspan className={last && !last.to ? 'stay-name' : undefined}>{drug}</tspan> {directions}
        {last?.to && ' (ended)'}
      </text>
      {orders.map(({ from, to }, index) => {
        const [start, end] = [from ? x(from) : left, to ? x(to) : right];
        const kind = `stay-bar ${to ? 'ended' : ''} ${from ? '' : 'undated'}`;
        return (
          <rect key={index} className={kind} x={start} y={15} width={Math.max(2, end - start)} height={10} rx={2} />
        );
      })}
      <path className="stay-dose" d={given.map(({ at }) => `M${x(at)},16v8`).join('')} />
      {missed.map(({ at }, index) => (
        <path key={index} className="stay-missed" d={MISSED} transform={`translate(${x(at)},20)`} />
      ))}
    </>
  );
  return { name: drug, height: 28, drawing };
}

/** Each has a scale of its own, so its first, highest and last values are written on it. */
function seriesLane({ test, points }: StayTimeline['series'][number], { x, left, right }: Across): Lane {
  const [low = 0, high = 0] = extent(points, ({ value }) => value);
  const domain =
    test === 'temperature' ? [Math.min(36, low), Math.max(39, high)] : [Math.min(low, high / 2), high || 1];
  const y = scaleLinear(domain, [31, 13]);
  const placed = points.map((point) => ({ ...point, cx: x(point.at), cy: y(point.value) }));
  const [first, last, peak] = [placed[0], placed.at(-1), placed.findLast(({ value }) => value === high)];
  const written = [peak, ...(first && peak && peak.cx - first.cx > 36 ? [first] : [])].filter((each) => each !== last);
  const say = (point: (typeof points)[number]) => formatValues({ values: [point.value], comparator: point.comparator });
  const name = shortName(test).replace(/^(\w{4})\w+ level$/, '$1 level');
  const drawing = (
    <>
      <line className="chart-grid" x2={right} />
      <text y={17} className="stay-name">
        {name}
      </text>
      <text y={30}>{formatUnit(TESTS[test].unit)}</text>
      {test === 'temperature' && <line className="stay-limit" x1={left} x2={right} y1={y(FEVER)} y2={y(FEVER)} />}
      {/* Levels are taken at different times after a dose, so no line joins them. */}
      {!name.endsWith('level') && <path className="stay-line" d={line()(placed.map(({ cx, cy }) => [cx, cy])) ?? ''} />}
      {placed.map(({ cx, cy, value }, index) => (
        <circle
          key={index}
          className={`stay-point ${test === 'temperature' && value >= FEVER ? 'high' : ''}`}
          cx={cx}
          cy={cy}
          r={placed.length > 40 ? 1.3 : 2.3}
        />
      ))}
      {written.map(
        (point) =>
          point && (
            <text key={point.cx} className="haloed" x={point.cx} y={point.cy - 4} textAnchor="middle">
              {say(point)}
            </text>
          ),
      )}
      {last && (
        <text className="stay-name" x={right + 6} y={last.cy} dy="0.32em">
          {say(last)}
        </text>
      )}
    </>
  );
  return { name: TESTS[test].name, height: 35, drawing };
}

function markLane(name: string, marks: StayTimeline['marks'], { x, right }: Across): Lane {
  const drawing = (
    <>
      <line className="chart-grid" x2={right} />
      <text y={15} className="stay-name">
        {name}
      </text>
      {marks.map(({ at, kind, text }, index) => {
        const next = marks[index + 1];
        return (
          <g key={index} transform={`translate(${x(at)},11)`}>
            <path className={`stay-mark ${kind}`} d={shapeOf(kind)} />
            <text className="haloed" x={9} dy="0.32em">
              {fitted(text, (next ? x(next.at) : right + 36) - x(at) - 14)}
            </text>
          </g>
        );
      })}
    </>
  );
  return { name, height: 22, drawing };
}

export const lanesOf = ({ courses, series, marks }: StayTimeline, across: Across): Lane[] => [
  ...courses.map((course) => courseLane(course, across)),
  ...series.map((each) => seriesLane(each, across)),
  ...[...groupBy(marks, ({ kind }) => MARK_LANES[kind])]
    .sort(([a], [b]) => a.localeCompare(b))
    .map(([name, own]) => markLane(name, own, across)),
];
