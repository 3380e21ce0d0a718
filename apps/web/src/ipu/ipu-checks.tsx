import { Link } from 'react-router';
import type { IpuRow } from '#ipu/contract';
import { capitalised, type OutputOf } from '#kernel';
import { getIpuChecks } from '#stewardship/contract';
import { findingAndSource } from '#stewardship/domain';
import { useEffect, useRef } from 'react';
import { useCall } from '../shared/api/use-call';
import { Badge } from '../shared/badge';
import { useTime } from '../shared/time';
import { FlagBadge } from '../stewardship/list/flag-badge';
import { StayPanel } from '../stewardship/stay/stay-panel';

type Checks = OutputOf<typeof getIpuChecks>;

function Findings({ flags, unchecked, isDoseChecked, isKnown }: Checks) {
  const isDoseFine = isDoseChecked && !flags.some(({ concern }) => concern === 'dose');
  return (
    <>
      {flags.map((flag) => {
        const { finding, source } = findingAndSource(flag);
        return (
          <p key={flag.key}>
            <FlagBadge flag={flag} /> {finding}. <span className="muted">Source: {source}.</span>
          </p>
        );
      })}
      {unchecked.map((why) => (
        <p key={why}>? {why}.</p>
      ))}
      {isDoseFine && <p>✓ The dose is within the table's range.</p>}
      {isKnown && flags.every(({ concern }) => concern === 'dose') && (
        <p className="muted">The tables hold no allergy, interaction or contraindication for what is charted.</p>
      )}
    </>
  );
}

function Earlier({ approved, declined, latest }: Checks['earlier']) {
  const time = useTime();
  if (latest.length === 0) return <p className="muted">This drug has not been decided on before.</p>;
  return (
    <>
      <p>
        Approved {approved}, declined {declined}.
      </p>
      <ul className="plain-list stack tight">
        {latest.map(({ id, status, indication, comment, by, at, elsewhere, isThisPatient }) => (
          <li key={id} className="ipu-remark">
            <Link to={`/IPUManagementDash?row=${id}`}>
              {capitalised(status)}: {indication}
            </Link>{' '}
            {isThisPatient && <Badge>This patient</Badge>}
            <div className="muted">
              {elsewhere?.decider ?? by.name}, {time.clinical({ at, hasTime: false })}. {comment}
            </div>
          </li>
        ))}
      </ul>
    </>
  );
}

/** What an approver weighs a request against. */
export function IpuChecks({ ipu: { id, drug, version } }: { ipu: IpuRow }) {
  const { data, error, refetch } = useCall(getIpuChecks, { id }, { everyMs: 60_000 });
  const checked = useRef(version);
  useEffect(() => {
    if (checked.current !== version) refetch();
    checked.current = version;
  });
  return (
    <>
      <section className="stack tight" aria-label="Checks">
        <h3>Checks of {drug}</h3>
        {data ? <Findings {...data} /> : <p>{error ? 'Nothing could be checked. Check it yourself.' : 'Loading…'}</p>}
      </section>
      <StayPanel timeline={data?.picture} error={error} />
      {data && (
        <section className="stack tight" aria-label="Earlier decisions">
          <h3>Earlier decisions on this drug</h3>
          <Earlier {...data.earlier} />
        </section>
      )}
    </>
  );
}
