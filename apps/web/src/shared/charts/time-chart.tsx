import { area, extent, least, line, max, scaleLinear } from 'd3';
import { useState, type PointerEvent } from 'react';
import { formatNumber, instantAt } from '#kernel';
import { useMe } from '../me';
import { useTime } from '../time';
import { BottomAxis, LeftAxis, numberTicks, timeTicks } from './axes';
import { ChartFrame } from './chart-frame';

export interface TimePoint {
  readonly atMs: number;
  readonly value: number;
  /** Draws a band around a line. */
  readonly range?: readonly [number, number];
}

export interface TimeSeries {
  readonly name: string;
  readonly kind: 'line' | 'dashed' | 'points' | 'joined points';
  readonly points: readonly TimePoint[];
}

interface Props {
  title: string;
  unit: string;
  series: readonly TimeSeries[];
  /** Labelled instants, such as now. */
  marks?: readonly { readonly atMs: number; readonly label: string }[];
  /** What a point's `range` is. */
  rangeName?: string;
  heightPx?: number;
}

const MARGIN = { top: 44, right: 16, bottom: 24, left: 44 };
const HALF_DAY_MS = 43_200_000;
const formatRange = (range: TimePoint['range']) => range?.map((end) => formatNumber(end, 1)).join(' to ') ?? '';

/** Values of one unit over time, from zero up. */
export function TimeChart(props: Props) {
  const { title, unit, series, rangeName } = props;
  const time = useTime();
  const rows = series.flatMap(({ name, points }) =>
    points.map(({ atMs, value, range }) => [
      name,
      time.at(instantAt(atMs)),
      formatNumber(value, 2),
      ...(rangeName ? [formatRange(range)] : []),
    ]),
  );
  return (
    <ChartFrame title={title} table={{ headers: ['Series', 'Time', unit, ...(rangeName ? [rangeName] : [])], rows }}>
      {(widthPx) => <Drawing {...props} widthPx={widthPx} />}
    </ChartFrame>
  );
}

function Drawing({ title, unit, series, marks = [], rangeName, heightPx = 300, widthPx }: Props & { widthPx: number }) {
  const time = useTime();
  const { timeZone } = useMe().healthService;
  const [pointer, setPointer] = useState<[number, number]>();

  const all = series.flatMap(({ name, points }) => points.map((point) => ({ ...point, name })));
  const [firstMs = 0, lastMs = 0] = extent(all, ({ atMs }) => atMs);
  const [fromMs, toMs] = firstMs === lastMs ? [firstMs - HALF_DAY_MS, lastMs + HALF_DAY_MS] : [firstMs, lastMs];
  const [right, bottom] = [widthPx - MARGIN.right, heightPx - MARGIN.bottom];
  const x = scaleLinear([fromMs, toMs], [MARGIN.left, right]);
  const y = scaleLinear([0, max(all, ({ value, range }) => range?.[1] ?? value) ?? 1], [bottom, MARGIN.top]).nice();
  const across = ({ atMs }: TimePoint) => x(atMs);
  const path = line<TimePoint>(across, ({ value }) => y(value));
  const band = area<TimePoint>(
    across,
    ({ range, value }) => y(range?.[0] ?? value),
    ({ range, value }) => y(range?.[1] ?? value),
  );

  const near =
    pointer && least(all, (point) => Math.hypot(x(point.atMs) - pointer[0], (y(point.value) - pointer[1]) / 4));
  function follow({ currentTarget, clientX, clientY }: PointerEvent) {
    const { left, top } = currentTarget.getBoundingClientRect();
    setPointer([clientX - left, clientY - top]);
  }

  return (
    <>
      <svg
        width={widthPx}
        height={heightPx}
        role="img"
        aria-label={`${title}, in ${unit}. The Table button gives the figures.`}
        onPointerMove={follow}
        onPointerLeave={() => setPointer(undefined)}
      >
        <text y={MARGIN.top - 12}>{unit}</text>
        <LeftAxis ticks={numberTicks(0, y.domain()[1] ?? 1, 5)} scale={y} from={MARGIN.left} to={right} />
        <BottomAxis ticks={timeTicks(fromMs, toMs, widthPx / 90, timeZone)} scale={x} from={MARGIN.top} to={bottom} />
        {series.map(({ name, kind, points }, index) => (
          <g key={name} className={`chart-series series-${index % 6}`}>
            <g transform={`translate(${index * Math.min(150, widthPx / series.length)},8)`}>
              {kind === 'points' ? <circle cx={8} r={4} /> : <path className={`chart-line ${kind}`} d="M0,0h16" />}
              <text x={20} dy="0.32em">
                {name}
              </text>
            </g>
            {points[0]?.range && <path className="chart-band" d={band(points) ?? ''} />}
            {kind !== 'points' && <path className={`chart-line ${kind}`} d={path(points) ?? ''} />}
            {kind.endsWith('points') &&
              points.map(({ atMs, value }, at) => <circle key={at} cx={x(atMs)} cy={y(value)} r={4.5} />)}
          </g>
        ))}
        {marks
          .filter(({ atMs }) => atMs >= fromMs && atMs <= toMs)
          .map(({ atMs, label }) => (
            <g key={label} transform={`translate(${x(atMs)},0)`}>
              <line className="chart-mark" y1={MARGIN.top} y2={bottom} />
              <text y={MARGIN.top + 10} x={4}>
                {label}
              </text>
            </g>
          ))}
        {near && <circle className="chart-focus" cx={x(near.atMs)} cy={y(near.value)} r={6} />}
      </svg>
      {near && (
        <div className="chart-tooltip" style={x(near.atMs) > widthPx / 2 ? { left: MARGIN.left } : { right: 0 }}>
          <strong>
            {near.name}: {formatNumber(near.value, 1)} {unit}
          </strong>
          {near.range && <div>{`${rangeName}: ${formatRange(near.range)}`}</div>}
          <div>{time.at(instantAt(near.atMs))}</div>
        </div>
      )}
    </>
  );
}
