import { Button, Callout } from '@blueprintjs/core';
import { ChevronLeftIcon, ChevronRightIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { replayRecord, type ReplayableKind } from '#audit/contract';
import { ipu } from '#ipu/contract';
import type { Day, OutputOf } from '#kernel';
import { intervention } from '#stewardship/contract';
import { IpuDetails } from '../ipu/ipu-details';
import { useCall } from '../shared/api/use-call';
import { PatientBanner } from '../shared/patient/patient-banner';
import { Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { useAddress } from '../shared/use-address';
import { InterventionDetails } from '../stewardship/intervention-details';
import './audit.css';

/** A past state is drawn by the same component that draws the present one. */
const VIEWS: Record<ReplayableKind, (state: unknown, on: Day) => ReactNode> = {
  ipu: (state, on) => <IpuDetails ipu={ipu.parse(state)} on={on} />,
  intervention: (state) => <InterventionDetails intervention={intervention.parse(state)} />,
};

export function ReplayPage() {
  // The server refuses any other kind, before a view is looked up.
  const { kind, id } = useParams() as { kind: ReplayableKind; id: string };
  return (
    <Loaded call={useCall(replayRecord, { kind, id })}>{({ steps }) => <Replay kind={kind} steps={steps} />}</Loaded>
  );
}

function Replay({ kind, steps }: { kind: ReplayableKind; steps: OutputOf<typeof replayRecord>['steps'] }) {
  const time = useTime();
  const address = useAddress();
  const step = steps.find(({ version }) => String(version) === address.get('step')) ?? steps.at(-1);
  if (!step) return null;
  const goTo = (version: number) => () => address.set({ step: String(version) }, { replace: true });
  const day = time.dayAt(step.at);

  return (
    <div className="replay">
      <section className="card stack">
        <h2>Who did what</h2>
        <ol className="replay-steps plain-list">
          {steps.map(({ version, sentence, at }) => (
            <li key={version}>
              <button type="button" aria-current={version === step.version && 'step'} onClick={goTo(version)}>
                {sentence} <span className="muted">{time.at(at)}</span>
              </button>
            </li>
          ))}
        </ol>
      </section>
      <section className="card stack" aria-label="State at this step">
        <div className="cluster spread">
          <Button
            icon={<ChevronLeftIcon />}
            text="Earlier"
            disabled={step.version === 1}
            onClick={goTo(step.version - 1)}
          />
          <h2 aria-live="polite">
            Step {step.version} of {steps.length}
          </h2>
          <Button
            endIcon={<ChevronRightIcon />}
            text="Later"
            disabled={step.version === steps.length}
            onClick={goTo(step.version + 1)}
          />
        </div>
        <Callout intent="primary">
          A read-only replay: the {kind === 'ipu' ? 'IPU' : kind} and the patient as they were known on{' '}
          {time.at(step.at)}, drawn by today's program.
        </Callout>
        {step.patient && <PatientBanner patient={step.patient} on={day} />}
        {VIEWS[kind](step.state, day)}
      </section>
    </div>
  );
}
