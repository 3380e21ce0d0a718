import { scaleUtc, ticks } from 'd3';
import { DateTime } from 'luxon';

export interface Tick {
  readonly value: number;
  readonly label: string;
}

export const numberTicks = (from: number, to: number, count: number): Tick[] =>
  ticks(from, to, count).map((value) => ({ value, label: value.toLocaleString('en-AU') }));

/** Ticks at round times of the health service's own day. Values are epoch milliseconds. */
export function timeTicks(fromMs: number, toMs: number, count: number, zone: string): Tick[] {
  const onTheWall = (ms: number) =>
    DateTime.fromMillis(ms, { zone }).setZone('utc', { keepLocalTime: true }).toMillis();
  return scaleUtc()
    .domain([onTheWall(fromMs), onTheWall(toMs)])
    .ticks(count)
    .map((date) => DateTime.fromJSDate(date, { zone: 'utc' }).setZone(zone, { keepLocalTime: true }))
    .map((time) => ({
      value: time.toMillis(),
      label: time.toFormat(time.hour + time.minute === 0 ? 'd MMM' : 'HH:mm', { locale: 'en-US' }),
    }));
}

interface Props {
  ticks: Tick[];
  scale: (value: number) => number;
  /** Where the grid lines start and end, across the axis. */
  from: number;
  to: number;
}

export function BottomAxis({ ticks, scale, from, to }: Props) {
  return ticks.map(({ value, label }) => (
    <g key={value} transform={`translate(${scale(value)},0)`}>
      <line className="chart-grid" y1={from} y2={to} />
      <text y={to + 16} textAnchor="middle">
        {label}
      </text>
    </g>
  ));
}

export function LeftAxis({ ticks, scale, from, to }: Props) {
  return ticks.map(({ value, label }) => (
    <g key={value} transform={`translate(0,${scale(value)})`}>
      <line className="chart-grid" x1={from} x2={to} />
      <text x={from - 6} dy="0.32em" textAnchor="end">
        {label}
      </text>
    </g>
  ));
}
