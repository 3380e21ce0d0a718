import { Button, Callout, Spinner } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addStarterNeonateDoses } from '#calculators/contract';
import { formatNumber, plural, type CallContract, type OutputOf, type noInput } from '#kernel';
import { addStarterPathways } from '#pathways/contract';
import { getSignedCheckpoints, getUpkeep, requestUpkeep, retryJob } from '#upkeep/contract';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { useDownload } from '../shared/api/use-download';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';

type Upkeep = OutputOf<typeof getUpkeep>;

/** A follower is usually a moment behind. */
const NOTABLE_LAG_SECONDS = 5;

function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="card stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function ToolsPage() {
  return (
    <Loaded call={useCall(getUpkeep, {}, { everyMs: 2000 })}>
      {(upkeep) => (
        <div className="stack narrow">
          <Verification {...upkeep} />
          <Followers {...upkeep} />
          <FailedJobs {...upkeep} />
          <Feeds {...upkeep} />
          <Card title="Erasure">
            <p>
              Ask for a patient's record to be erased, in any health service, under{' '}
              <Link to="/Retention">Retention and erasure</Link>.
            </p>
          </Card>
          <Card title="Starter content">
            <p>
              Adds to your own health service, as drafts, whatever it lacks. Each needs its builder's flag, and a
              sign-off before use.
            </p>
            <Starter call={addStarterPathways} noun="pathways" />
            <Starter call={addStarterNeonateDoses} noun="neonatal doses" />
          </Card>
        </div>
      )}
    </Loaded>
  );
}

function Verification({ chain, tasks }: Upkeep) {
  const [request, download, time] = [useCommand(requestUpkeep), useDownload(getSignedCheckpoints), useTime()];
  const isBusy = request.isPending || tasks.some(({ verdict }) => !verdict);
  return (
    <Card title="The event log">
      <p>
        The chain holds {plural(chain.events, 'event')}
        {chain.lastSignedAt && `, and was last signed ${time.at(chain.lastSignedAt)}`}. Keep its signed checkpoints
        somewhere that this system's administrators cannot write to.
      </p>
      <div className="cluster">
        <Button
          intent="primary"
          text="Verify the log"
          disabled={isBusy}
          onClick={() => void request.run({ kind: 'verify' })}
        />
        <Button
          text="Rebuild every read model"
          disabled={isBusy}
          onClick={() => void request.run({ kind: 'rebuild' })}
        />
        <Button text="Download the checkpoints" loading={download.isPending} onClick={() => download.save({})} />
      </div>
      <Failure error={request.error ?? download.error} />
      {tasks.map(({ id, kind, by, at, verdict, progress }) => (
        <Callout
          key={id}
          role="status"
          intent={verdict ? (verdict.isSound ? 'success' : 'danger') : 'none'}
          icon={verdict ? undefined : <Spinner size={16} aria-label="Working" />}
        >
          <strong>{kind === 'verify' ? 'Verification' : 'Rebuild'}</strong>, {time.signed(by, at)}
          {(verdict?.findings ?? [progress ?? 'Waiting for a worker']).map((finding) => (
            <p key={finding}>{finding}</p>
          ))}
        </Callout>
      ))}
    </Card>
  );
}

function Followers({ followers }: Upkeep) {
  const request = useCommand(requestUpkeep);
  const isWell = ({ failure, lagSeconds, isUpgrading }: Upkeep['followers'][number]) =>
    !failure && !isUpgrading && lagSeconds < NOTABLE_LAG_SECONDS;
  const rows = followers
    .toSorted((a, b) => Number(isWell(a)) - Number(isWell(b)) || a.name.localeCompare(b.name))
    .map((follower) => {
      const { name, kind, failure, lagSeconds, isUpgrading } = follower;
      const state = failure
        ? `Stopped: ${failure}`
        : isWell(follower)
          ? 'Up to date'
          : isUpgrading
            ? 'Being rebuilt for this release'
            : `${formatNumber(lagSeconds)} s behind`;
      return [
        name,
        kind,
        failure ? <strong>{state}</strong> : <Badge tone={isWell(follower) ? 'good' : 'caution'}>{state}</Badge>,
        kind === 'read model' && (
          <Button
            size="small"
            text="Rebuild"
            aria-label={`Rebuild ${name}`}
            onClick={() => void request.run({ kind: 'rebuild', projections: [name] })}
          />
        ),
      ];
    });
  return (
    <Card title="Read models and reactions">
      <p>{`${followers.filter(isWell).length} of ${followers.length} are up to date. A read model goes on serving while it is rebuilt.`}</p>
      <SimpleTable label="Followers" headers={['Name', 'Kind', 'State', 'Action']} rows={rows} />
      <Failure error={request.error} />
    </Card>
  );
}

function FailedJobs({ failedJobs }: Upkeep) {
  const [retry, time] = [useCommand(retryJob), useTime()];
  const rows = failedJobs.map(({ id, job, attempts, failure, dueAt, isGivenUp }) => [
    job,
    failure,
    attempts,
    isGivenUp ? 'Given up' : time.at(dueAt),
    <Button size="small" text="Try now" onClick={() => void retry.run({ id })} />,
  ]);
  return (
    <Card title="Failed jobs">
      {rows.length === 0 ? (
        <p>None has failed.</p>
      ) : (
        <SimpleTable label="Failed jobs" headers={['Job', 'Why', 'Tries', 'Next try', 'Action']} rows={rows} />
      )}
      <Failure error={retry.error} />
    </Card>
  );
}

function Feeds({ feeds }: Upkeep) {
  const time = useTime();
  const rows = feeds.map(({ service, kind, sender, lastAt, isQuiet }) => [
    service,
    `${kind.toUpperCase()} from ${sender}`,
    time.at(lastAt),
    <Badge tone={isQuiet ? 'danger' : 'good'}>{isQuiet ? 'Gone quiet' : 'Heard from'}</Badge>,
  ]);
  return (
    <Card title="Feeds">
      {rows.length === 0 ? (
        <p>No feed has sent anything.</p>
      ) : (
        <SimpleTable label="Feeds" headers={['Health service', 'Feed', 'Last heard', 'State']} rows={rows} />
      )}
    </Card>
  );
}

function Starter({ call, noun }: { call: CallContract<typeof noInput>; noun: string }) {
  const command = useCommand(call);
  const add = async () => (await command.run({})) !== undefined && toast(`The starter ${noun} are there.`);
  return (
    <div className="stack tight">
      <div>
        <Button
          text={`Add the starter ${noun}`}
          disabled={!command.allowed}
          loading={command.isPending}
          onClick={() => void add()}
        />
      </div>
      <Failure error={command.error} />
    </div>
  );
}
