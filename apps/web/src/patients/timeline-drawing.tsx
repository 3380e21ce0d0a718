import { extent, line, scaleLinear } from 'd3';
import { BottomAxis, timeTicks } from '../shared/charts/axes';

const HEIGHTS = { therapy: 24, result: 50, event: 28 };

interface Mark {
  readonly atMs: number;
  readonly untilMs?: number;
  readonly value?: number;
  readonly text: string;
}

export interface Lane {
  readonly kind: keyof typeof HEIGHTS;
  readonly name: string;
  readonly marks: Mark[];
}

interface DrawingProps {
  lanes: Lane[];
  fromMs: number;
  toMs: number;
  widthPx: number;
  timeZone: string;
  when: (ms: number) => string;
}

export function Drawing({ lanes, fromMs, toMs, widthPx, timeZone, when }: DrawingProps) {
  // On a phone each name stands above its lane.
  const [left, heading] = widthPx < 600 ? [14, 16] : [190, 0];
  const x = scaleLinear([fromMs, toMs], [left, widthPx - 16]).clamp(true);
  const topOf = (index: number) => lanes.slice(0, index).reduce((sum, { kind }) => sum + HEIGHTS[kind] + heading, 0);
  const bottom = topOf(lanes.length);
  return (
    <svg
      width={widthPx}
      height={bottom + 24}
      role="img"
      aria-label="Therapy, results, cultures and interventions over time. The Table button gives the figures."
    >
      <BottomAxis ticks={timeTicks(fromMs, toMs, (widthPx - left) / 90, timeZone)} scale={x} from={0} to={bottom} />
      {lanes.map(({ kind, name, marks }, index) => {
        const middle = HEIGHTS[kind] / 2;
        const [low = 0, high = 0] = extent(marks, ({ value }) => value);
        const y = scaleLinear([low, high], [HEIGHTS[kind] - 7, 18]);
        const isLabelled = (at: number) =>
          at % Math.ceil((marks.length * (kind === 'event' ? 220 : 44)) / (widthPx - left)) === 0;
        return (
          <g
            key={name}
            transform={`translate(0,${topOf(index) + heading})`}
            className={`chart-series series-${Object.keys(HEIGHTS).indexOf(kind)}`}
          >
            <line className="chart-grid" x2={widthPx} y1={-heading} y2={-heading} />
            <text y={heading ? -3 : middle + 4}>{name.length > 28 && !heading ? `${name.slice(0, 27)}…` : name}</text>
            {kind === 'result' && (
              <path
                className="chart-line"
                d={
                  line<Mark>(
                    ({ atMs }) => x(atMs),
                    ({ value = 0 }) => y(value),
                  )(marks) ?? ''
                }
              />
            )}
            {marks.map(({ atMs, untilMs, value, text }, at) => {
              const [across, isLate] = [x(atMs), x(atMs) > (widthPx + left) / 2];
              return (
                <g key={at}>
                  <title>{`${name}: ${text} ${when(atMs)}`}</title>
                  {untilMs === undefined ? (
                    <circle cx={across} cy={value === undefined ? middle : y(value)} r={kind === 'event' ? 5 : 3} />
                  ) : (
                    <rect
                      className="timeline-order"
                      x={across}
                      y={5}
                      height={14}
                      rx={3}
                      width={Math.max(3, x(untilMs) - across)}
                    />
                  )}
                  {kind === 'result' && isLabelled(at) && (
                    <text className="timeline-value" x={across} y={y(value ?? 0) - 6} textAnchor="middle">
                      {text}
                    </text>
                  )}
                  {kind === 'event' && isLabelled(at) && (
                    <text
                      className="timeline-value"
                      x={across + (isLate ? -9 : 9)}
                      y={middle + 4}
                      textAnchor={isLate ? 'end' : 'start'}
                    >
                      {text}
                    </text>
                  )}
                </g>
              );
            })}
          </g>
        );
      })}
    </svg>
  );
}
