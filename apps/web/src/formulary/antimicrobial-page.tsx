import { getDrugPage, type DrugPage } from '#antimicrobials/contract';
import { capitalised, formatNumber, plural } from '#kernel';
import { WithPatient } from '../calculators/with-patient';
import { useCall } from '../shared/api/use-call';
import { Badge } from '../shared/badge';
import '../shared/disclosure.css';
import { useIsOffline } from '../shared/offline/copy';
import { Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { DrugDoses } from './drug-doses';

const USUAL = { active: 'Active', varies: 'Needs a test', unreliable: 'Unreliable', inactive: 'Not active' };
const GRAVITY = { never: ['danger', 'Never'], avoid: ['caution', 'Avoid'], adjust: ['plain', 'Adjust'] } as const;

const Source = ({ source }: { source: string | null }) => <small className="muted">{source ?? 'Unverified'}</small>;

const Graded = ({ gravity }: { gravity: keyof typeof GRAVITY }) => (
  <Badge tone={GRAVITY[gravity][0]}>{GRAVITY[gravity][1]}</Badge>
);

function Monitoring({ levels, harms }: Pick<DrugPage, 'levels' | 'harms'>) {
  const bounds = (words: Record<string, number | null>) =>
    Object.entries(words)
      .flatMap(([each, value]) => (value === null ? [] : `${each} ${value}`))
      .join(', ');
  return (
    <>
      {levels && (
        <p>
          <strong>Levels, in mg/L,</strong> are flagged for a{' '}
          {bounds({
            'trough under': levels.troughUnder,
            'trough over': levels.troughOver,
            'peak over': levels.peakOver,
          })}
          . <Source {...levels} />
        </p>
      )}
      {harms.map((harm) => (
        <p key={harm.name}>
          <strong>{capitalised(harm.name)}.</strong>{' '}
          {harm.dueEveryDays && `Test every ${plural(harm.dueEveryDays, 'day')}. `}
          {harm.action}. <Source {...harm} />
        </p>
      ))}
    </>
  );
}

function Knowledge({ page: { spectrum, interactions, contraindications, harms, levels } }: { page: DrugPage }) {
  return (
    <>
      {spectrum.length > 0 && (
        <details>
          <summary>Spectrum and local susceptibility</summary>
          <SimpleTable
            label="Spectrum"
            fullHeight
            headers={['Organism', 'Usually', 'Susceptible here']}
            rows={spectrum.map(({ organism, usual, local }) => [
              organism,
              USUAL[usual],
              local && `${formatNumber(local.percent)}% of ${local.tested}`,
            ])}
          />
          <p className="muted">Local figures are the last year&apos;s first isolates, where there were enough.</p>
        </details>
      )}
      <details>
        <summary>Interactions and contraindications ({interactions.length + contraindications.length})</summary>
        <div className="stack tight">
          {contraindications.map((row) => (
            <p key={row.name}>
              <Graded {...row} /> <strong>{row.name}.</strong> {row.effect}. <Source {...row} />
            </p>
          ))}
          {interactions.map((row, index) => (
            <p key={index}>
              <Graded {...row} /> <strong>With {row.others.join(', ')}.</strong> {capitalised(row.effect)}. {row.action}
              . <Source {...row} />
            </p>
          ))}
          <p className="muted">The tables hold the grave ones, not all.</p>
        </div>
      </details>
      {(levels ?? harms.length > 0) && (
        <details>
          <summary>Monitoring</summary>
          <Monitoring levels={levels} harms={harms} />
        </details>
      )}
    </>
  );
}

/** What the health service's pathways and tables say of an antimicrobial. */
export function AntimicrobialPage({ name }: { name: string }) {
  const isOffline = useIsOffline();
  const call = useCall(getDrugPage, { name }, { enabled: !isOffline });
  if (isOffline)
    return <p className="muted">Doses, spectrum and interactions need a connection. The pathways work offline.</p>;
  return (
    <Loaded call={call}>
      {(page) => (
        <div className="stack drug-page">
          <WithPatient drugs={[name]}>{(chosen) => <DrugDoses page={page} chosen={chosen} />}</WithPatient>
          <Knowledge page={page} />
        </div>
      )}
    </Loaded>
  );
}
