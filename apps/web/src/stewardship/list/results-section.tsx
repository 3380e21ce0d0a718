import { TESTS, formatUnit } from '#patients/contract';
import { COVER_VERDICTS, type CultureLine, type ListRow } from '#stewardship/contract';
import { Badge } from '../../shared/badge';
import { Details } from '../../shared/details';
import { useTime } from '../../shared/time';
import { formatCulture, formatKidney, formatValues } from '../course';

const TONES = { active: 'good', likely: 'plain', unknown: 'plain', unreliable: 'caution', inactive: 'danger' } as const;

function IsolateResults({ isolate, isNamed }: { isolate: CultureLine['isolates'][number]; isNamed: boolean }) {
  const { organism, resistant, between, susceptible, inferred, cover } = isolate;
  return (
    <div className="stack tight">
      <div className="muted">
        {isNamed && `${organism}. `}
        {resistant.length > 0 && `Resistant: ${resistant.join(', ')}. `}
        {between.length > 0 && `Reported: ${between.join(', ')}. `}
        {susceptible.length > 0 && `Susceptible: ${susceptible.join(', ')}. `}
        {inferred.length > 0 && `Inferred: ${inferred.join('; ')}.`}
      </div>
      {cover.map(({ drug, verdict, reason, source }) => (
        <div key={drug}>
          <Badge tone={TONES[verdict]}>
            {drug}: {COVER_VERDICTS[verdict].toLowerCase()}
          </Badge>{' '}
          {reason}. {source && <span className="muted">Inferred. {source}.</span>}
        </div>
      ))}
    </div>
  );
}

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
          {culture.isolates.map((isolate, place) => (
            <IsolateResults key={place} isolate={isolate} isNamed={culture.isolates.length > 1} />
          ))}
        </div>
      ))}
    </section>
  );
}
