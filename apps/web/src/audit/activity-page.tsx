import { Button, HTMLSelect } from '@blueprintjs/core';
import { Link } from 'react-router';
import { listActivity, replayableKind } from '#audit/contract';
import { useCall } from '../shared/api/use-call';
import { formatPatient } from '../shared/patient/patient-banner';
import { Empty, Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { useAddress } from '../shared/use-address';
import './audit.css';

const KINDS = [
  { value: '', label: 'Interventions and IPUs' },
  { value: 'intervention', label: 'Interventions' },
  { value: 'ipu', label: 'IPUs' },
];

export function ActivityPage() {
  const time = useTime();
  const address = useAddress();
  const kind = replayableKind.safeParse(address.get('kind')).data;
  const patientId = address.get('patient') ?? undefined;
  const before = address.get('before') ?? undefined;
  const activity = useCall(listActivity, { kind, patientId, before });

  return (
    <div className="stack narrow">
      <div className="cluster">
        <HTMLSelect
          aria-label="Show"
          options={KINDS}
          value={kind ?? ''}
          onChange={({ target }) => address.set({ kind: target.value, before: null })}
        />
        <Button
          text={before ? 'Back to the newest' : 'Refresh'}
          onClick={() => (before ? address.set({ before: null }) : activity.refetch())}
        />
        {patientId ? (
          <Button text="Show every patient" onClick={() => address.set({ patient: null, before: null })} />
        ) : (
          <span className="muted">For one patient's history, find them with Ctrl K.</span>
        )}
      </div>
      <Loaded call={activity}>
        {({ entries, hasMore }) =>
          entries.length === 0 ? (
            <Empty title="Nothing has been recorded">Interventions and IPUs appear here once there are some.</Empty>
          ) : (
            <>
              <ol className="activity card plain-list" aria-label="Activity, newest first">
                {entries.map((entry) => (
                  <li key={entry.ordinal}>
                    <Link to={`/Audit/${entry.kind}/${entry.id}`}>{entry.sentence}</Link>
                    <div className="muted">
                      {time.at(entry.at)} · {entry.kind === 'ipu' ? 'IPU' : 'Intervention'} ·{' '}
                      {formatPatient(entry.patient)}
                    </div>
                  </li>
                ))}
              </ol>
              {hasMore && (
                <div>
                  <Button text="Older" onClick={() => address.set({ before: String(entries.at(-1)?.ordinal) })} />
                </div>
              )}
            </>
          )
        }
      </Loaded>
    </div>
  );
}

export function ActivityCard() {
  return (
    <section className="card stack tight">
      <h2>
        <Link to="/Audit">History</Link>
      </h2>
      <p>See who did what to an intervention or IPU, and replay each step.</p>
    </section>
  );
}
