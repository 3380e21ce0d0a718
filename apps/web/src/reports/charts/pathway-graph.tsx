import { extent, linkVertical, linkHorizontal } from 'd3';
import { formatNumber } from '#kernel';
import type { MeasureInfo, Report } from '#reports/contract';
import { ChartFrame } from '../../shared/charts/chart-frame';
import { useDrill } from '../use-drill';
import { Plot, cutTo } from './plot';
import { shadeOf } from './shade';

const [PAGE_WIDTH, PAGE_HEIGHT] = [150, 40];
/** The builder's pages are about twice this size, so at this scale they do not overlap. */
const SCALE = 0.62;

const VISITS: MeasureInfo = {
  id: 'consultations',
  label: 'Consultations',
  unit: '',
  decimals: 0,
  how: '',
  outOf: null,
};

/** The pathway as its builder laid it out. Darker pages and thicker links were passed through more often. */
export function PathwayGraph({ graph, mayDrill }: { graph: NonNullable<Report['graph']>; mayDrill: boolean }) {
  const { pathway, version, consultations, pages, links } = graph;
  const title = `Routes through ${pathway}, on version ${version}`;
  const open = useDrill({
    dataSet: 'consultations',
    where: [{ grouping: 'pathway', anyOf: [pathway] }],
    mayDrill,
    groupings: [{ id: 'page' }],
  });
  const [[leftmost = 0, rightmost = 0], [highest = 0, lowest = 0]] = [
    extent(pages, ({ x }) => x),
    extent(pages, ({ y }) => y),
  ];
  const places = new Map(
    pages.map(({ id, x, y }): [string, [number, number]] => [
      id,
      [(x - leftmost) * SCALE + PAGE_WIDTH / 2 + 2, (y - highest) * SCALE + PAGE_HEIGHT / 2 + 2],
    ]),
  );
  const [drawnPx, heightPx] = [
    (rightmost - leftmost) * SCALE + PAGE_WIDTH + 4,
    (lowest - highest) * SCALE + PAGE_HEIGHT + 4,
  ];
  const percent = (count: number) => `${formatNumber((100 * count) / consultations)}%`;
  const table = {
    headers: ['Page', 'Consultations', 'Share'],
    rows: pages.map((page) => [page.title, String(page.count), percent(page.count)]),
  };

  return (
    <div className="card wide stack tight">
      <ChartFrame title={title} table={table}>
        {(widthPx) => (
          <Plot
            section={{ title, measures: [VISITS] }}
            drawnWidthPx={Math.max(widthPx, drawnPx)}
            widthPx={widthPx}
            heightPx={heightPx}
            open={open}
          >
            {(mark) => (
              <g transform={`translate(${Math.max(0, (widthPx - drawnPx) / 2)},0)`}>
                {links.map(({ from, to, count }) => {
                  const [source, target] = [places.get(from), places.get(to)];
                  if (!source || !target) return null;
                  const link = Math.abs(target[1] - source[1]) > PAGE_HEIGHT ? linkVertical() : linkHorizontal();
                  return (
                    <path
                      key={from + to}
                      className={`chart-route ${count === 0 ? 'unused' : ''}`}
                      d={link({ source, target }) ?? ''}
                      strokeWidth={1 + (14 * count) / consultations}
                    />
                  );
                })}
                {pages.map(({ id, title: name, count }) => {
                  const [x = 0, y = 0] = places.get(id) ?? [];
                  const shade = count > 0 ? shadeOf(count / consultations) : undefined;
                  const group = {
                    keys: [id],
                    labels: [name],
                    figures: [{ value: count, numerator: count, denominator: null }],
                  };
                  return (
                    <g key={id} transform={`translate(${x - PAGE_WIDTH / 2},${y - PAGE_HEIGHT / 2})`}>
                      <rect
                        className="chart-cell"
                        width={PAGE_WIDTH}
                        height={PAGE_HEIGHT}
                        rx={6}
                        style={{ fill: shade?.fill }}
                      />
                      <text x={8} y={16} style={{ fill: shade?.text }}>
                        <tspan fontWeight={600}>{cutTo(PAGE_WIDTH - 18, name)}</tspan>
                        <tspan x={8} dy={16}>{`${formatNumber(count)} (${percent(count)})`}</tspan>
                      </text>
                      <rect width={PAGE_WIDTH} height={PAGE_HEIGHT} {...mark(group, 0)} />
                    </g>
                  );
                })}
              </g>
            )}
          </Plot>
        )}
      </ChartFrame>
      <p className="muted figure-parts">
        Of {formatNumber(consultations)} consultations, in any version. The Pathway filter shows another.
      </p>
    </div>
  );
}
