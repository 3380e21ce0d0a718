import { HTMLSelect } from '@blueprintjs/core';
import { useState } from 'react';
import { formatNumber, groupBy } from '#kernel';
import type { Section } from '#reports/contract';
import { formatInterval, formatParts, formatValue, leadingMeasure, sheetOf } from '#reports/domain';
import { ChartFrame } from '../shared/charts/chart-frame';
import { SimpleTable } from '../shared/table/simple-table';
import { BarChart } from './charts/bar-chart';
import { MatrixChart } from './charts/matrix-chart';
import { StepChart } from './charts/step-chart';
import { useDrill } from './use-drill';

const DRAWINGS = { bars: BarChart, line: StepChart, control: StepChart, matrix: MatrixChart };
const MOST_ROWS = 400;

export function SectionCard({ section }: { section: Section }) {
  const { title, chart, groupings, measures, groups } = section;
  const [chosen, setChosen] = useState<number>();
  const open = useDrill(section);
  const index = chosen ?? leadingMeasure(section);
  const measure = measures[index];

  // A matrix with a third grouping is a matrix for each of its groups.
  if (chart === 'matrix' && groupings.length > 2 && groups.length > 0) {
    return [...groupBy(groups, ({ keys }) => keys[0] ?? '')].map(([key, own]) => {
      const part: Section = {
        ...section,
        title: `${title}: ${own[0]?.labels[0]}`,
        groupings: groupings.slice(1),
        where: [...section.where, { grouping: groupings[0]?.id ?? '', anyOf: [key] }],
        groups: own.map((group) => ({ ...group, keys: group.keys.slice(1), labels: group.labels.slice(1) })),
      };
      return <SectionCard key={key} section={part} />;
    });
  }
  const hasData = groups.some(({ figures }) => figures.some(({ value, withheld }) => value !== null || withheld));
  if (!hasData || !measure || chart === 'table') {
    return (
      <section className={`card stack tight ${hasData ? 'wide' : ''}`}>
        <h3>{title}</h3>
        {hasData ? <FigureTable section={section} /> : <p className="muted">No data.</p>}
      </section>
    );
  }

  const [headers = [], ...rows] = sheetOf(section).map((cells) => cells.map((cell) => String(cell ?? '')));
  const Drawing = DRAWINGS[chart];
  const drawsEveryMeasure =
    chart !== 'bars' &&
    chart !== 'matrix' &&
    groupings.length === 1 &&
    measures.every(({ unit }) => unit === measure.unit);
  const controls = measures.length > 1 && !drawsEveryMeasure && chart !== 'control' && (
    <HTMLSelect
      minimal
      aria-label={`Measure of ${title}`}
      value={index}
      onChange={({ target }) => setChosen(Number(target.value))}
    >
      {measures.map(({ id, label }, at) => (
        <option key={id} value={at}>
          {label}
        </option>
      ))}
    </HTMLSelect>
  );
  return (
    <div className={`card ${chart === 'matrix' || (chart === 'bars' && groupings.length > 1) ? 'wide' : ''}`}>
      <ChartFrame
        title={title}
        table={{ headers, rows }}
        tableView={<FigureTable section={section} />}
        controls={controls}
      >
        {(widthPx) => <Drawing section={section} index={index} measure={measure} widthPx={widthPx} open={open} />}
      </ChartFrame>
    </div>
  );
}

function FigureTable({ section }: { section: Section }) {
  const { title, groupings, measures, groups } = section;
  const open = useDrill(section);
  const rows = groups.slice(0, MOST_ROWS).map((group) => [
    ...group.labels.map((label) => (group.signal ? `${label}: ${group.signal.toLowerCase()}` : label)),
    ...measures.map((measure, index) => {
      const [figure, before] = [group.figures[index], group.before?.[index]];
      if (!figure) return null;
      if (group.isIntrinsic && index === 0 && figure.value === null) return 'Intrinsically resistant';
      const was = before && before.value !== null && `before: ${formatValue(before, measure)}`;
      return (
        <>
          {open && figure.value !== null ? (
            <button type="button" className="figure-link" onClick={() => open(measure, group)}>
              {formatValue(figure, measure)}
            </button>
          ) : (
            formatValue(figure, measure)
          )}
          <div className="muted figure-parts">
            {[formatParts(figure, measure), formatInterval(figure), was].filter(Boolean).join(' · ')}
          </div>
        </>
      );
    }),
  ]);
  return (
    <>
      <SimpleTable label={title} headers={[...groupings, ...measures].map(({ label }) => label)} rows={rows} />
      {groups.length > MOST_ROWS && (
        <p className="muted">{`The first ${MOST_ROWS} of ${formatNumber(groups.length)} rows. An export has them all.`}</p>
      )}
    </>
  );
}
