import { Button } from '@blueprintjs/core';
import { DownloadIcon } from '@blueprintjs/icons';
import { Link, useParams } from 'react-router';
import { MOST_STEPS, REPLAYABLE, exportCase, listSteps, replayRecord } from '#audit/contract';
import type { Entry, RecordName } from '#audit/contract';
import { formatNumber, instantAt } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useDownload } from '../shared/api/use-download';
import { Failure } from '../shared/failure';
import { PatientBanner } from '../shared/patient/patient-banner';
import { Empty, Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { useAddress } from '../shared/use-address';
import { CauseLine, Changes } from './entry';
import { useExactTime } from './exact-time';
import { PastTimeline } from './past-timeline';
import { PastRecord } from './past-record';
import { Player, Replayed } from './player';

const STEPS_LISTED = 8;

/** At an event, the lists are those that its author was looking at: from just before it. */
function listsPath(patientId: string, then: string, step: Entry | undefined): string {
  const at = step ? instantAt(Date.parse(step.at) - 1) : then;
  return `/ListReplay?at=${at}&patient=${patientId}${step ? `&event=${step.ordinal}` : ''}`;
}

export function ReplayPage() {
  // The server refuses any other kind.
  const { kind, id } = useParams() as RecordName;
  return (
    <Loaded call={useCall(listSteps, { kind, id })}>
      {(history) => <Replay key={kind + id} record={{ kind, id }} {...history} />}
    </Loaded>
  );
}

function Replay({ record, steps, hasEarlier }: { record: RecordName; steps: Entry[]; hasEarlier: boolean }) {
  const [time, address, exporting] = [useTime(), useAddress(), useDownload(exportCase)];
  const exactly = useExactTime();
  const at = address.get('at') ?? undefined;
  const ordinal = at ? undefined : Number(address.get('event') ?? steps.at(-1)?.ordinal);
  const past = useCall(replayRecord, { ...record, at, ordinal });

  const reached = ordinal ?? past.data?.ordinal ?? Infinity;
  const index = steps.findLastIndex((step) => step.ordinal <= reached);
  const step = steps[index];
  const goTo = (position: number) =>
    address.set({ event: String(steps[position]?.ordinal), at: null }, { replace: true });
  const first = Math.max(0, Math.min(index - STEPS_LISTED / 2, steps.length - STEPS_LISTED));
  const noun = REPLAYABLE[record.kind];

  return (
    <div className="stack">
      <Player
        position={at && step ? index + 0.5 : index}
        last={steps.length - 1}
        timeAt={(position) => steps[position]?.at ?? time.now}
        onMove={goTo}
        onTime={(typed) => address.set({ at: typed, event: null })}
        isReady={past.data !== undefined}
      >
        <strong aria-live="polite">
          {step ? `${at ? 'After step' : 'Step'} ${index + 1} of ${steps.length}` : 'Before these steps'}
        </strong>
      </Player>
      <div className="replay">
        <section className="card stack" aria-label="Who did what">
          <h2>Who did what to this {noun}</h2>
          {hasEarlier && (
            <p>These are the latest {formatNumber(MOST_STEPS)} events. For an earlier moment, type its time.</p>
          )}
          <ol className="replay-steps plain-list">
            {steps.slice(first, first + STEPS_LISTED).map((each, offset) => (
              <li key={each.ordinal} className={each === step ? 'current' : undefined}>
                <button type="button" aria-current={each === step && 'step'} onClick={() => goTo(first + offset)}>
                  {each.sentence} <span className="muted">{exactly(each.at)}</span>
                </button>
                {each === step && record.kind === 'patient' && step.patientId !== record.id && (
                  <div className="audit-cause">
                    Recorded under another of this patient's numbers. It is in this chart only once the two are merged.
                  </div>
                )}
                {each === step && <CauseLine entry={step} />}
                {each === step && <Changes entry={step} open />}
              </li>
            ))}
          </ol>
          <div className="cluster no-print">
            {(['pdf', 'json'] as const).map((format) => (
              <Button
                key={format}
                icon={<DownloadIcon />}
                text={`Export as ${format.toUpperCase()}`}
                disabled={exporting.isPending}
                onClick={() => exporting.save({ ...record, format })}
              />
            ))}
          </div>
          <Failure error={exporting.error} />
        </section>
        <section aria-label="State at this step">
          <Replayed call={past}>
            {({ state, patient, at: then, ordinal: known }) => (
              <>
                {patient && <PatientBanner patient={patient} />}
                {patient && (
                  <p className="cluster links no-print">
                    {record.kind !== 'patient' && (
                      <Link to={`/Audit/patient/${patient.id}?at=${then}`}>The chart then</Link>
                    )}
                    <Link to={listsPath(patient.id, then, at ? undefined : step)}>The lists then</Link>
                    <Link to={`/Audit?patient=${patient.id}`}>Search this patient's history</Link>
                  </p>
                )}
                {patient && state && state.kind !== 'carePlan' && (
                  <div className="card">
                    <PastTimeline
                      id={patient.id}
                      drugClass={
                        state.kind === 'intervention'
                          ? state.intervention.drugClass
                          : state.kind === 'approval'
                            ? 'antimicrobial'
                            : 'general'
                      }
                      {...(at ? { at: then } : { ordinal: known })}
                    />
                  </div>
                )}
                {state ? (
                  <PastRecord id={record.id} state={state} patient={patient} />
                ) : (
                  <Empty title="Not yet recorded">Nothing was known of this {noun} then. Step later.</Empty>
                )}
              </>
            )}
          </Replayed>
        </section>
      </div>
    </div>
  );
}
