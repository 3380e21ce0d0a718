import { max } from 'd3';
import { formatNumber, plural, unique } from '#kernel';
import { formatValue } from '#reports/domain';
import { shadeOf } from './shade';
import { Plot, cutTo, textWidthPx, type DrawingProps } from './plot';

const MOST_ROWS = 40;
const MOST_COLUMNS = 60;

/** The first grouping down and the second across. Every cell holds its figure, so colour carries nothing alone. */
export function MatrixChart({ section, measure, index, widthPx, open }: DrawingProps) {
  // Organisms and drugs that have only withheld cells would be a wall of dashes.
  const reported = section.groups.filter(({ figures }) => figures[index]?.value !== null);
  const [allRows = [], allColumns = []] = [0, 1].map((side) =>
    unique(section.groups.map(({ labels }) => labels[side] ?? '')),
  );
  const rows = allRows.filter((label) => reported.some(({ labels }) => labels[0] === label)).slice(0, MOST_ROWS);
  const columns = allColumns
    .filter((label) => reported.some(({ labels }) => labels[1] === label))
    .slice(0, MOST_COLUMNS);
  if (section.groupings[1]?.id === 'drug') columns.sort((a, b) => a.localeCompare(b));

  const hasRemarks = index === 0 && section.groups.some(({ remark }) => remark);
  const rowPx = (measure.outOf ? 38 : 26) + (hasRemarks ? 12 : 0);
  const left = Math.min(Math.max(130, widthPx * 0.3), 12 + (max(rows, textWidthPx) ?? 0));
  const longest = Math.min(170, max(columns, textWidthPx) ?? 0);
  const columnPx = Math.max(
    hasRemarks ? 60 : measure.outOf ? 50 : 28,
    Math.min(150, (widthPx - left - 50) / columns.length),
  );
  const isSlanted = longest > columnPx - 4;
  const top = isSlanted ? 16 + longest * 0.65 : 22;
  const drawnWidthPx = Math.max(
    widthPx,
    left + columns.length * columnPx + (isSlanted ? Math.max(0, longest * 0.77 - columnPx / 2) : 0),
  );
  const highest = measure.unit === '%' ? 100 : (max(reported, ({ figures }) => figures[index]?.value) ?? 0);
  const undrawn = allRows.length - rows.length;
  if (rows.length === 0) return <p className="muted">No row has enough data for a figure. The table has the counts.</p>;

  return (
    <>
      <Plot
        section={section}
        widthPx={widthPx}
        drawnWidthPx={drawnWidthPx}
        open={open}
        heightPx={top + rows.length * rowPx}
      >
        {(mark) => (
          <>
            {columns.map((label, at) => (
              <text
                key={label}
                className="chart-label"
                textAnchor={isSlanted ? 'start' : 'middle'}
                transform={`translate(${left + (at + 0.5) * columnPx},${top - 6}) rotate(${isSlanted ? -40 : 0})`}
              >
                {cutTo(170, label)}
              </text>
            ))}
            {rows.map((label, at) => (
              <text
                key={label}
                className="chart-label"
                x={left - 8}
                y={top + (at + 0.5) * rowPx}
                dy="0.32em"
                textAnchor="end"
              >
                {cutTo(left - 12, label)}
              </text>
            ))}
            {section.groups.map((group) => {
              const [row, column, figure] = [
                rows.indexOf(group.labels[0] ?? ''),
                columns.indexOf(group.labels[1] ?? ''),
                group.figures[index],
              ];
              if (row < 0 || column < 0 || !figure) return null;
              const shade =
                figure.value === null || group.isIntrinsic || (figure.value === 0 && !measure.outOf)
                  ? undefined
                  : shadeOf(figure.value / (highest || 1));
              return (
                <g
                  key={group.keys.join('\n')}
                  transform={`translate(${left + column * columnPx},${top + row * rowPx})`}
                >
                  <rect
                    className="chart-cell"
                    width={columnPx - 2}
                    height={rowPx - 2}
                    rx={2}
                    style={{ fill: shade?.fill }}
                  />
                  <text x={columnPx / 2 - 1} y={16} textAnchor="middle" style={{ fill: shade?.text }}>
                    <tspan fontWeight={shade && 600}>
                      {group.isIntrinsic ? 'R' : figure.value === null ? '–' : formatValue(figure, measure)}
                    </tspan>
                    {hasRemarks && group.remark && (
                      <tspan x={columnPx / 2 - 1} dy={13} fontSize={10}>
                        {group.remark}
                      </tspan>
                    )}
                    {figure.denominator !== null && (
                      <tspan x={columnPx / 2 - 1} dy={14} fontSize={10}>
                        n = {formatNumber(figure.denominator)}
                      </tspan>
                    )}
                  </text>
                  <rect width={columnPx} height={rowPx} {...mark(group, index)} />
                </g>
              );
            })}
          </>
        )}
      </Plot>
      <p className="muted figure-parts">
        {measure.label}.{reported.length < section.groups.length && ' A dash is withheld or has no data.'}
        {section.groups.some(({ isIntrinsic }) => isIntrinsic) && ' R is intrinsic resistance.'}
        {undrawn > 0 && ` The table has ${plural(undrawn, 'more row')}.`}
      </p>
    </>
  );
}
