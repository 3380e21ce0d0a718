import type { ReactNode } from 'react';
import { wholeClearance } from '#calculators/domain';
import { formatDose } from '#formulary/domain';
import { formatNumber, groupBy } from '#kernel';
import { formatUnit, type Culture, type Result, type WholeChart } from '#patients/contract';
import { Badge } from '../shared/badge';
import '../shared/disclosure.css';
import { formatPlace } from '../shared/patient/patient-banner';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';

export function Section({ title, isEmpty, children }: { title: string; isEmpty?: boolean; children: ReactNode }) {
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      {isEmpty ? <p className="muted">None has been reported.</p> : children}
    </section>
  );
}

export const formatValue = ({ comparator, value, written }: Result) =>
  value === null ? written : `${comparator ?? ''}${formatNumber(value, value < 100 ? 2 : 0)}`;

export const formatGrowth = ({ isolates, isFinal }: Culture) =>
  isolates.map(({ organismText }) => organismText).join('; ') || (isFinal ? 'No growth' : 'No organism so far');

function formatKidney({ kidney }: WholeChart['results'][number]): string {
  const { clearanceMlMin, egfr } = kidney ?? {};
  return [clearanceMlMin && `CrCl ${wholeClearance(clearanceMlMin)} mL/min`, egfr && `eGFR ${wholeClearance(egfr)}`]
    .filter(Boolean)
    .join(', ');
}

export function Results({ results }: Pick<WholeChart, 'results'>) {
  const time = useTime();
  const shown = (result: Result) => `${formatValue(result)} ${result.value === null ? '' : formatUnit(result.unit)}`;
  return (
    <Section title="Results" isEmpty={results.length === 0}>
      {[...groupBy(results.toReversed(), ({ name }) => name)]
        .sort(([a], [b]) => a.localeCompare(b))
        .map(([name, own]) => (
          <details key={name}>
            <summary>
              {own.slice(0, 1).map((latest) => (
                <span key={name}>
                  {name} <strong>{shown(latest)}</strong> {formatKidney(latest)}{' '}
                  <span className="muted">{time.clinical(latest.taken)}</span>
                </span>
              ))}
            </summary>
            <SimpleTable
              label={name}
              headers={['Taken', 'Value', 'As reported']}
              rows={own.map((result) => [
                time.clinical(result.taken),
                `${shown(result)} ${formatKidney(result)}`,
                result.written,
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
            {!culture.isFinal && <Badge tone="caution">Preliminary</Badge>}
          </div>
          {culture.isolates.length === 0 && formatGrowth(culture)}
          {culture.isolates.map(({ organismText, susceptibilities }, number) => (
            <div key={number} className="cluster">
              <em>{organismText}</em>
              {susceptibilities.map(({ antimicrobialText, interpretation }, at) => (
                <Badge key={at} tone={interpretation === 'S' ? 'good' : interpretation === 'R' ? 'danger' : 'caution'}>
                  {antimicrobialText} {interpretation}
                </Badge>
              ))}
            </div>
          ))}
        </div>
      ))}
    </Section>
  );
}

export function Stays({ chart: { stays, weightsKg, heightsCm } }: { chart: WholeChart }) {
  const time = useTime();
  const body = [['Weight', 'kg', weightsKg.at(-1)] as const, ['Height', 'cm', heightsCm.at(-1)] as const];
  return (
    <Section title="Stays, weight and height">
      {stays.toReversed().map(({ stayKey, admitted, discharged, died, diagnosis, moves }) => (
        <div key={stayKey}>
          <strong>
            {admitted ? time.clinical(admitted) : 'Admission not recorded'} to{' '}
            {discharged ? time.clinical(discharged) : 'now'}
          </strong>{' '}
          {died && <Badge>Died</Badge>} {diagnosis}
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

export function DosesGiven({ administrations }: Pick<WholeChart, 'administrations'>) {
  const time = useTime();
  const rows = administrations
    .toReversed()
    .map(({ given, drugText, dose, unit, route }) => [
      time.clinical(given),
      drugText,
      `${formatDose(dose, unit)} ${route ?? ''}`,
    ]);
  return (
    <Section title="Doses given" isEmpty={rows.length === 0}>
      <SimpleTable label="Doses given" headers={['Given', 'Drug', 'Dose']} rows={rows} />
    </Section>
  );
}
