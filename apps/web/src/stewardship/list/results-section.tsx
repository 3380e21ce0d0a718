import { TESTS, formatUnit } from '#patients/contract';
import type { ListRow } from '#stewardship/contract';
import { Details } from '../../shared/details';
import { useTime } from '../../shared/time';
import { formatCulture, formatKidney, formatValues } from '../course';

export function ResultsSection({ row: { kidney, trends, cultures } }: { row: ListRow }) {
  const time = useTime();
  const values = trends.map((trend) => {
    const { name, unit } = TESTS[trend.test];
    return [name, `${formatValues(trend)} ${formatUnit(unit)} (${time.clinical(trend.taken)})`] as const;
  });
  return (
    <section className="stack">
      <h3>Results</h3>
      <Details items={{ Kidneys: formatKidney(kidney, time), ...Object.fromEntries(values) }} />
      {cultures.map((culture, index) => (
        <div key={index}>
          <strong>{formatCulture(culture, time)}</strong>
          {culture.isolates.map(({ organism, susceptible, resistant }, place) => (
            <div key={place} className="muted">
              {culture.isolates.length > 1 && `${organism}. `}
              {resistant.length > 0 && `Resistant: ${resistant.join(', ')}. `}
              {susceptible.length > 0 && `Susceptible: ${susceptible.join(', ')}.`}
            </div>
          ))}
        </div>
      ))}
    </section>
  );
}
