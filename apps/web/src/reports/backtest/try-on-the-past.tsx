import { Button, Callout, ProgressBar } from '@blueprintjs/core';
import { Suspense, lazy, useState } from 'react';
import { BACKTEST_DAYS, getBacktest, startBacktest } from '#reports/contract';
import { PROGRAMMES } from '#stewardship/contract';
import type { Sendable } from '../../shared/api/send';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { Failure } from '../../shared/failure';
import { useMay } from '../../shared/me';
import { Loaded } from '../../shared/states';

const POLL_MS = 700;
const Result = lazy(async () => ({ default: (await import('./result')).Result }));

function Run({ id }: { id: string }) {
  return (
    <Loaded call={useCall(getBacktest, { id }, { everyMs: (last) => (last?.result ? 0 : POLL_MS) })}>
      {({ days, daysDone, result }) =>
        result ? (
          <Suspense>
            <Result id={id} result={result} />
          </Suspense>
        ) : (
          <>
            <p role="status">{`Replayed ${daysDone} of ${days} days…`}</p>
            <ProgressBar aria-label="Days replayed" intent="primary" value={daysDone / days} />
          </>
        )
      }
    </Loaded>
  );
}

/** Stands in the form that makes the change, and tries it as it is typed. */
export function TryOnThePast({ drugClass, change }: Pick<Sendable<typeof startBacktest>, 'drugClass' | 'change'>) {
  const start = useCommand(startBacktest);
  const [run, setRun] = useState<{ id: string; tried: string }>();
  if (!useMay({ anyOf: [PROGRAMMES[drugClass].team] })) return null;
  const typed = JSON.stringify(change);

  async function begin() {
    const begun = await start.run({ drugClass, change });
    if (begun) setRun({ id: begun.id, tried: typed });
  }

  return (
    <section className="stack" aria-label="Try it on the past">
      <div className="stack tight">
        <div>
          <Button
            text={`Try it on the last ${BACKTEST_DAYS} days`}
            disabled={!startBacktest.input.safeParse({ drugClass, change }).success}
            loading={start.isPending}
            onClick={() => void begin()}
          />
        </div>
        <p className="muted">
          It replays the list with this change and without. Nothing is saved, and no chart changes.
        </p>
      </div>
      <Failure error={start.error} />
      {run && run.tried !== typed && (
        <Callout intent="warning">You have changed the form since this was tried.</Callout>
      )}
      {run && <Run key={run.id} id={run.id} />}
    </section>
  );
}
