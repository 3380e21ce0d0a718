import { line, scaleLinear, scalePoint } from 'd3';
import { unique } from '#kernel';
import { extentOf, seriesOf, type Series } from '#reports/domain';
import { BottomAxis, LeftAxis, numberTicks } from '../../shared/charts/axes';
import { Plot, cutTo, textWidthPx, type DrawingProps } from './plot';

const PLOT_PX = 210;
const LEGEND_ROW_PX = 17;
const LEFT_PX = 48;

/** Where each entry of a legend stands, wrapping at `widthPx`. */
function layOutLegend(names: string[], widthPx: number) {
  let [x, y] = [0, 8];
  return names.map((whole) => {
    const name = cutTo(widthPx - 24, whole);
    if (x > 0 && x + textWidthPx(name) + 24 > widthPx) [x, y] = [0, y + LEGEND_ROW_PX];
    const entry = { name, x, y };
    x += textWidthPx(name) + 32;
    return entry;
  });
}

/** Values over steps of time, and for a control chart its limits and signals. A step with no data is a gap. */
export function StepChart({ section, measure, index, widthPx, open }: DrawingProps) {
  const { limits, measures, groups } = section;
  const { steps, series } = seriesOf(section, index);
  const unit = section.groupings.length > 1 || series.length > 1 ? measure.unit || measure.label : measure.unit;
  const legend = layOutLegend(
    series.map(({ name }) => name),
    widthPx,
  );
  const top = (legend.at(-1)?.y ?? 0) + 36;
  const [right, bottom] = [widthPx - 8, top + PLOT_PX];
  const x = scalePoint(steps, [LEFT_PX, right]).padding(0.6);
  const values = series.flatMap(({ points }) => points.map(({ figure }) => figure.value));
  const y = scaleLinear(extentOf([...values, limits?.lower, limits?.upper]), [bottom, top]).nice(5);
  const across = (step: number) => x(steps[step] ?? '') ?? 0;
  const path = line<Series['points'][number]>(
    (_, step) => across(step),
    ({ figure }) => y(figure.value ?? 0),
  ).defined(({ figure }) => figure.value !== null);
  const every = Math.ceil(steps.length / Math.max(1, Math.floor((widthPx - 60) / 95)));
  const ticks = steps.flatMap((label, value) =>
    value % every === 0 && across(value) < widthPx - 32
      ? { value, label: label.replace(/^Week of | \(part\)$/g, '') }
      : [],
  );

  const undrawn = section.groupings.length > 1 ? unique(groups.map(({ keys }) => keys[1])).length - series.length : 0;
  const signals = groups.filter(({ signal }) => signal).length;
  const remarks = [
    `Each point is a ${section.groupings[0]?.label.toLowerCase()}.`,
    steps.some((label) => label.endsWith('(part)')) && 'A hollow one is only a part.',
    undrawn > 0 && `The table has ${undrawn} more groups.`,
    section.chart === 'control' &&
      (!limits
        ? 'There are too few for control limits.'
        : signals > 0
          ? 'Diamonds mark a change that chance does not explain.'
          : 'All are within what chance explains.'),
  ];

  return (
    <>
      <Plot section={section} widthPx={widthPx} open={open} heightPx={bottom + 24}>
        {(mark) => (
          <>
            <text y={top - 12}>{unit}</text>
            <LeftAxis
              ticks={numberTicks(y.domain()[0] ?? 0, y.domain()[1] ?? 1, 5)}
              scale={y}
              from={LEFT_PX}
              to={right}
            />
            <BottomAxis ticks={ticks} scale={across} from={top} to={bottom} />
            {limits && (
              <g className="chart-series series-0">
                <rect
                  className="chart-band faint"
                  x={LEFT_PX}
                  width={right - LEFT_PX}
                  y={y(limits.upper)}
                  height={y(limits.lower) - y(limits.upper)}
                />
                <line className="chart-mark" x1={LEFT_PX} x2={right} y1={y(limits.centre)} y2={y(limits.centre)} />
                <text x={right} y={top - 12} textAnchor="end">
                  Band: control limits
                </text>
              </g>
            )}
            {series.map(({ name, points, measure: own }, at) => (
              <g key={name} className={`chart-series series-${at}`}>
                <g transform={`translate(${legend[at]?.x},${legend[at]?.y})`}>
                  <path className={`chart-line ${at % 2 ? 'dashed' : ''}`} d="M0,0h16" />
                  <text x={20} dy="0.32em">
                    {legend[at]?.name}
                  </text>
                </g>
                <path className={`chart-line ${at % 2 ? 'dashed' : ''}`} d={path(points) ?? ''} />
                {points.map(
                  ({ group, figure: { value } }, step) =>
                    value !== null && (
                      <g key={step} transform={`translate(${across(step)},${y(value)})`}>
                        {group.signal ? (
                          <path className="chart-series series-2" d="M0,-7L7,0L0,7L-7,0Z" />
                        ) : (
                          <circle
                            r={steps.length > 60 ? 1.5 : 3}
                            className={steps[step]?.endsWith('(part)') ? 'chart-hollow' : ''}
                          />
                        )}
                        <circle r={10} {...mark(group, measures.indexOf(own))} />
                      </g>
                    ),
                )}
              </g>
            ))}
          </>
        )}
      </Plot>
      <p className="muted figure-parts">{remarks.filter(Boolean).join(' ')}</p>
    </>
  );
}
