import type { ReactNode } from 'react';
import { wholeClearance } from '#calculators/domain';
import { formatDose } from '#formulary/domain';
import { formatNumber, groupBy } from '#kernel';
import { TESTS, formatUnit, type Result, type WholeChart } from '#patients/contract';
import { Badge } from '../shared/badge';
import '../shared/disclosure.css';
import { formatPlace } from '../shared/patient/patient-banner';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';
import { Sources, formatSources } from './sources';

export function Section({ title, isEmpty, children }: { title: string; isEmpty?: boolean; children: ReactNode }) {
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      {isEmpty ? <p className="muted">None has been reported.</p> : children}
    </section>
  );
}

/** In the test's standard unit. Three figures or more are kept, so that no small value reads as 0. */
export const formatValue = ({ comparator, value, written }: Result) =>
  value === null
    ? written
    : `${comparator ?? ''}${formatNumber(value, Math.max(1, 2 - Math.floor(Math.log10(Math.abs(value) || 1))))}`;

/** As the laboratory wrote it, and after that in the standard unit if it was converted. */
function formatResult(result: Result): string {
  const { test, value, written } = result;
  const isConverted = test && value !== null && Number(/-?\d*\.?\d+/.exec(written)?.[0]) !== value;
  return isConverted ? `${written} (${formatValue(result)} ${formatUnit(TESTS[test].unit)})` : written;
}

export function formatGrowth({
  isolates,
  isFinal,
  isPending,
  unread,
  understood,
}: Omit<WholeChart['cultures'][number], 'collected' | 'sources'>): string {
  if (understood?.length) return understood.map(({ organism }) => organism).join('; ');
  if (isolates.length > 0) return isolates.map(({ organismText }) => organismText).join('; ');
  if (unread !== undefined) return 'Unread report';
  return isPending ? 'Pending' : isFinal ? 'No growth' : 'No organism so far';
}

function formatKidney({ kidney }: WholeChart['results'][number]): string {
  const { clearanceMlMin, egfr } = kidney ?? {};
  return [clearanceMlMin && `CrCl ${wholeClearance(clearanceMlMin)} mL/min`, egfr && `eGFR ${wholeClearance(egfr)}`]
    .filter(Boolean)
    .join(', ');
}

export function Results({ results }: Pick<WholeChart, 'results'>) {
  const time = useTime();
  return (
    <Section title="Results" isEmpty={results.length === 0}>
      {[...groupBy(results.toReversed(), ({ name }) => name)]
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([name, own]) => (
          <details key={name}>
            <summary>
              {own.slice(0, 1).map((latest) => (
                <span key={name}>
                  {name} <strong>{formatResult(latest)}</strong> {formatKidney(latest)}{' '}
                  <span className="muted">{time.clinical(latest.taken)}</span>
                </span>
              ))}
            </summary>
            <SimpleTable
              label={name}
              headers={['Taken', 'As reported', 'Source']}
              rows={own.map((result) => [
                time.clinical(result.taken),
                `${formatResult(result)} ${formatKidney(result)}`,
                formatSources(result.sources),
              ])}
            />
          </details>
        ))}
    </Section>
  );
}

export function Cultures({ cultures }: Pick<WholeChart, 'cultures'>) {
  const time = useTime();
  return (
    <Section title="Cultures" isEmpty={cultures.length === 0}>
      {cultures.toReversed().map((culture, index) => (
        <div key={index} className="stack tight">
          <div>
            <strong>{culture.specimen ?? 'Specimen not stated'}</strong>{' '}
            <span className="muted">{time.clinical(culture.collected)}</span>{' '}
            {culture.unread !== undefined && <Badge tone="danger">Unread</Badge>}{' '}
            {!culture.isFinal && !culture.isPending && <Badge tone="caution">Preliminary</Badge>}{' '}
            <Sources of={culture} />
          </div>
          {culture.unread ?? (culture.isolates.length === 0 && formatGrowth(culture))}
          {culture.isolates.map(({ organismText, susceptibilities, measured = [] }, number) => (
            <div key={number} className="cluster">
              <em>{organismText}</em>
              {susceptibilities.map(({ antimicrobialText, interpretation, mic }, at) => (
                <Badge key={at} tone={interpretation === 'S' ? 'good' : interpretation === 'R' ? 'danger' : 'caution'}>
                  {antimicrobialText} {interpretation}
                  {mic && ` (MIC ${mic})`}
                </Badge>
              ))}
              {measured.map(({ testText, value }) => (
                <Badge key={testText + value}>
                  {testText} {value}
                </Badge>
              ))}
            </div>
          ))}
          {culture.understood?.map(({ organism, inferred }, number) => {
            const isAsWritten = culture.isolates.some(({ organismText }) => organismText === organism);
            return (
              (!isAsWritten || inferred.length > 0) && (
                <div key={number} className="muted">
                  Read as {organism}.{inferred.length > 0 && ` Inferred: ${inferred.join('; ')}.`}
                </div>
              )
            );
          })}
        </div>
      ))}
    </Section>
  );
}

const INFERRED = {
  'ward list': 'It ended when a ward list left the patient out.',
  'later stay': 'No discharge was reported. It ended by the time that the next stay began.',
};

export function Stays({ chart: { stays, weightsKg, heightsCm } }: { chart: WholeChart }) {
  const time = useTime();
  const body = [['Weight', 'kg', weightsKg.at(-1)] as const, ['Height', 'cm', heightsCm.at(-1)] as const];
  return (
    <Section title="Stays, weight and height">
      {stays.toReversed().map(({ stayKey, admitted, discharged, died, diagnosis, moves, ...stay }) => (
        <div key={stayKey}>
          <strong>
            {admitted ? time.clinical(admitted) : 'Admission not recorded'} to{' '}
            {discharged ? time.clinical(discharged) : stay.isExpected ? 'an unknown day' : 'now'}
          </strong>{' '}
          {died && <Badge>Died</Badge>} {stay.isExpected && <Badge>Expected</Badge>}{' '}
          {stay.isLeaving && <Badge>Discharge planned</Badge>} {diagnosis} <Sources of={stay} />
          {stay.endInferredFrom && <div className="muted">{INFERRED[stay.endInferredFrom]}</div>}
          {moves.map((move, index) => (
            <div key={index} className="muted">
              {formatPlace({ ...move, admitted })}, from {time.at(move.at)}
            </div>
          ))}
        </div>
      ))}
      {body.map(([name, unit, last]) => (
        <p key={name}>
          {name}:{' '}
          {last
            ? `${formatNumber(last.value, 2)} ${unit}, ${last.isDated ? 'measured' : 'first listed'} ${time.at(last.at)}`
            : 'not recorded'}
        </p>
      ))}
    </Section>
  );
}

export function Doses({ chart: { administrations, dosesNotGiven } }: { chart: WholeChart }) {
  const time = useTime();
  const rows = [...administrations, ...dosesNotGiven]
    .sort((a, b) => b.given.at.localeCompare(a.given.at))
    .map(({ given, drugText, dose, unit, route, notGiven, sources }) => [
      time.clinical(given),
      drugText,
      <>
        {formatDose(dose, unit)} {route} {notGiven !== undefined && <Badge tone="caution">Not given: {notGiven}</Badge>}
      </>,
      formatSources(sources),
    ]);
  return (
    <Section title="Doses" isEmpty={rows.length === 0}>
      <SimpleTable label="Doses" headers={['Time', 'Drug', 'Dose', 'Source']} rows={rows} />
    </Section>
  );
}

export function Allergies({ allergies }: Pick<WholeChart, 'allergies'>) {
  if (allergies.length === 0) return null;
  return (
    <Section title="Allergies">
      {allergies.map((allergy) => (
        <div key={allergy.substance}>
          <strong>{allergy.substance}</strong> {[allergy.reaction, allergy.severity].filter(Boolean).join(' · ')}{' '}
          <Sources of={allergy} />
        </div>
      ))}
    </Section>
  );
}
