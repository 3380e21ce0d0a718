import type { Headline } from '#reports/contract';
import { formatInterval, formatParts, formatValue, unitAfter } from '#reports/domain';
import { useDrill } from './use-drill';

function comparison({ measure, now, before }: Headline): string {
  if (before.value === null) return 'No data for the period before';
  const [was, is] = [formatValue(before, measure), formatValue(now, measure)];
  if (now.value === null) return `${was} in the period before`;
  if (was === is) return 'The same as the period before';
  return now.value > before.value ? `▲ Up from ${was}` : `▼ Down from ${was}`;
}

export function HeadlineCard({ headline }: { headline: Headline }) {
  const { measure, now } = headline;
  const open = useDrill(headline);
  const value = formatValue(now, measure);
  return (
    <li className="card stack tight">
      <h2>{measure.label}</h2>
      <p className={`headline-value ${now.value === null ? 'muted' : ''}`}>
        {open && now.value !== null ? (
          <button
            className="figure-link"
            aria-label={`${value}: see the rows behind ${measure.label}`}
            onClick={() => open(measure)}
          >
            {value}
          </button>
        ) : (
          value
        )}{' '}
        {now.value !== null && <small>{unitAfter(measure)}</small>}
      </p>
      {now.denominator !== null && (
        <p className="muted">{[formatParts(now, measure), formatInterval(now)].filter(Boolean).join(' · ')}</p>
      )}
      <p className="muted">{comparison(headline)}</p>
    </li>
  );
}
