import { max, scaleBand, scaleLinear } from 'd3';
import { DateTime } from 'luxon';
import { addToDay, formatDay, groupBy, sum } from '#kernel';
import { ChartFrame } from '../shared/charts/chart-frame';
import type { Summary } from '../shared/home-card';
import { useTime } from '../shared/time';

const [TOP, BOTTOM, HEIGHT] = [18, 84, 104];

/** The last seven days of whichever kind of this user's work there was most of. */
export function WeekChart({ weeks }: { weeks: readonly NonNullable<Summary['week']>[] }) {
  const { today, dayAt } = useTime();
  const days = Array.from({ length: 7 }, (_, index) => addToDay(today, { days: index - 6 }));
  const [week] = [...groupBy(weeks, ({ title }) => title)]
    .map(([title, same]) => {
      const byDay = groupBy(
        same.flatMap(({ times }) => times),
        dayAt,
      );
      return { title, counts: days.map((day) => byDay.get(day)?.length ?? 0) };
    })
    .sort((a, b) => sum(b.counts) - sum(a.counts));
  if (!week || sum(week.counts) === 0) return null;
  const { title, counts } = week;
  const y = scaleLinear([0, max(counts) ?? 1], [BOTTOM, TOP]);
  const rows = days.map((day, index) => [formatDay(day), String(counts[index])]);
  return (
    <section className="card">
      <ChartFrame title={`${title} this week`} table={{ headers: ['Day', title], rows }}>
        {(widthPx) => {
          const x = scaleBand(days, [0, widthPx]).padding(0.35);
          return (
            <svg width={widthPx} height={HEIGHT} role="img" aria-label={`${title}: ${sum(counts)} in 7 days`}>
              <line className="chart-grid" x2={widthPx} y1={BOTTOM} y2={BOTTOM} />
              {days.map((day, index) => {
                const [count = 0, half] = [counts[index], x.bandwidth() / 2];
                return (
                  <g key={day} transform={`translate(${(x(day) ?? 0) + half},0)`} textAnchor="middle">
                    <rect
                      className="week-bar"
                      x={-half}
                      width={2 * half}
                      y={y(count)}
                      height={BOTTOM - y(count)}
                      rx={2}
                    />
                    <text y={y(count) - 4}>{count}</text>
                    <text y={BOTTOM + 16}>
                      {day === today ? 'Today' : DateTime.fromISO(day).toFormat('ccc', { locale: 'en-US' })}
                    </text>
                  </g>
                );
              })}
            </svg>
          );
        }}
      </ChartFrame>
    </section>
  );
}
