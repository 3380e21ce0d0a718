import { max, scaleLinear } from 'd3';
import { extentOf, formatFraction, formatValue, unitAfter } from '#reports/domain';
import { Plot, cutTo, textWidthPx, type DrawingProps } from './plot';

const ROW_PX = 24;
const TOP_PX = 24;
const LINE_PX = 15;

/** Broken between words, and never cut, since labels often differ only at their ends. */
function linesOf(widthPx: number, text: string): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const last = lines.at(-1);
    if (last !== undefined && textWidthPx(`${last} ${word}`) <= widthPx) lines.splice(-1, 1, `${last} ${word}`);
    else lines.push(word);
  }
  return lines;
}

export function BarChart({ section, measure, index, widthPx, open }: DrawingProps) {
  const all = section.groups.flatMap((group) => {
    const figure = group.figures[index];
    if (!figure) return [];
    const parts = ` ${formatFraction(figure)}`;
    return {
      group,
      value: figure.value,
      before: group.before?.[index]?.value ?? null,
      label: group.labels.join(': '),
      text: formatValue(figure, measure),
      parts,
    };
  });
  const bars = all.slice(0, section.groupings.length > 1 ? 40 : 15);
  const isRoomy = widthPx > 440;
  const besidePx = 10 + (max(bars, ({ label }) => textWidthPx(label)) ?? 0);
  // Labels that do not fit beside their bars stand above them.
  const isStacked = besidePx > widthPx * 0.45;
  const left = isStacked ? 0 : besidePx;
  const above = bars.map(({ label }) => (isStacked ? linesOf(widthPx, label) : []));
  const topOf = (row: number) => TOP_PX + row * ROW_PX + above.slice(0, row + 1).flat().length * LINE_PX;
  const right = widthPx - 8 - (max(bars, ({ text, parts }) => textWidthPx(text + (isRoomy ? parts : ''))) ?? 0);
  const x = scaleLinear(extentOf(bars.flatMap(({ value, before }) => [value, before])), [left, right - 4]);
  const heightPx = topOf(bars.length + (all.length > bars.length ? 1 : 0));
  const unit = unitAfter(measure);

  return (
    <Plot section={section} widthPx={widthPx} heightPx={heightPx} open={open}>
      {(mark) => (
        <>
          <text y={12}>{cutTo(widthPx - 105, measure.label + (unit && `, ${unit}`))}</text>
          {bars.some(({ before }) => before !== null) && (
            <g transform={`translate(${widthPx - 92},0)`}>
              <line className="chart-before" y1={1} y2={15} />
              <text x={6} y={12}>
                Period before
              </text>
            </g>
          )}
          {bars.map(({ group, value, before, label, text, parts }, row) => (
            <g key={group.keys.join('\n')} transform={`translate(0,${topOf(row)})`}>
              {above[row]?.map((line, at, lines) => (
                <text key={at} className="chart-label" y={(at + 1 - lines.length) * LINE_PX}>
                  {line}
                </text>
              ))}
              {!isStacked && (
                <text className="chart-label" x={left - 8} y={16} textAnchor="end">
                  {label}
                </text>
              )}
              {value !== null && (
                <rect
                  className="chart-series series-0"
                  x={x(Math.min(0, value))}
                  y={4}
                  width={Math.abs(x(value) - x(0))}
                  height={ROW_PX - 8}
                  rx={2}
                />
              )}
              {before !== null && (
                <line className="chart-before" x1={x(before)} x2={x(before)} y1={2} y2={ROW_PX - 2} />
              )}
              <text x={right + 4} y={16}>
                <tspan className="chart-label">{text}</tspan>
                {isRoomy && parts}
              </text>
              <rect width={widthPx} height={ROW_PX} {...mark(group, index)} />
            </g>
          ))}
          {all.length > bars.length && <text y={heightPx - 6}>The table has {all.length - bars.length} more.</text>}
        </>
      )}
    </Plot>
  );
}
