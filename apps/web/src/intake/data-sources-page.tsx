import { Button, HTMLSelect } from '@blueprintjs/core';
import { confirmWard, listDataSources, watchFeed, type DataSource } from '#intake/contract';
import { UPLOADERS, plural } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { useMay } from '../shared/me';
import { Loaded } from '../shared/states';
import { SimpleTable } from '../shared/table/simple-table';
import { useTime } from '../shared/time';
import { DisagreementQueue } from './disagreement-queue';
import { HeldMessages } from './held-messages';
import { nameOfSource } from './last-arrival';

const PATIENCE = new Map([
  [15, '15 minutes'],
  [60, '1 hour'],
  [240, '4 hours'],
  [720, '12 hours'],
  [1560, '26 hours'],
]);

function Heard({ source: { at, isStale } }: { source: DataSource }) {
  const time = useTime();
  return (
    <>
      {time.at(at)} {isStale && <Badge tone="danger">Stale</Badge>}
    </>
  );
}

export function DataSourcesPage() {
  const call = useCall(listDataSources, {});
  const [confirm, watch] = [useCommand(confirmWard), useCommand(watchFeed)];
  const mayUpload = useMay(UPLOADERS);
  return (
    <Loaded call={call}>
      {({ sources }) => {
        const sorted = sources.toSorted((a, b) =>
          nameOfSource(a).localeCompare(nameOfSource(b), 'en', { numeric: true }),
        );
        const wards = sorted.filter((source) => source.kind === 'ward');
        const feeds = sorted.filter((source) => source.kind !== 'ward');
        return (
          <div className="stack narrow">
            <Failure error={confirm.error ?? watch.error} />
            <DisagreementQueue />
            <section className="card stack">
              <h2>Wards</h2>
              <p>A ward is stale after a day without news. If its patients and orders are still right, confirm it.</p>
              {wards.length === 0 ? (
                <p className="muted">Nobody is on any ward yet.</p>
              ) : (
                <SimpleTable
                  label="Wards"
                  fullHeight
                  headers={['Ward', 'Last arrived or confirmed', 'Check']}
                  rows={wards.map((source) => [
                    <>
                      {nameOfSource(source)}
                      <div className="muted">{plural(source.patients, 'patient').replace(' ', '\u00a0')}</div>
                    </>,
                    <Heard source={source} />,
                    <Button
                      size="small"
                      text="Confirm"
                      aria-label={`Confirm ${nameOfSource(source)}`}
                      onClick={() => void confirm.run({ site: source.site, ward: source.ward })}
                    />,
                  ])}
                />
              )}
            </section>
            <section className="card stack">
              <h2>Feeds</h2>
              {feeds.length === 0 ? (
                <p className="muted">No HL7 or FHIR message has been taken in. A feed appears here with its first.</p>
              ) : (
                <SimpleTable
                  label="Feeds"
                  fullHeight
                  headers={['Sender', 'Last message', 'Stale after']}
                  rows={feeds.map((feed) => [
                    nameOfSource(feed),
                    <Heard source={feed} />,
                    <HTMLSelect
                      aria-label={`When ${feed.sender} is stale`}
                      disabled={!watch.allowed}
                      value={feed.quietAfterMinutes ?? ''}
                      onChange={({ target }) =>
                        void watch.run({ id: feed.id, quietAfterMinutes: Number(target.value) || null })
                      }
                      options={[
                        ...[...new Set([...PATIENCE.keys(), feed.quietAfterMinutes ?? 60])].map((value) => ({
                          value,
                          label: PATIENCE.get(value) ?? plural(value, 'minute'),
                        })),
                        { value: '', label: 'Never' },
                      ]}
                    />,
                  ])}
                />
              )}
            </section>
            {mayUpload && <HeldMessages />}
          </div>
        );
      }}
    </Loaded>
  );
}
