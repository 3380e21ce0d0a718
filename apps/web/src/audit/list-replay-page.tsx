import { HTMLSelect } from '@blueprintjs/core';
import { useState } from 'react';
import { Link, Navigate } from 'react-router';
import { LISTS, findPatientLists, replayList } from '#audit/contract';
import { instantAt, keysOf, type OutputOf } from '#kernel';
import { ALL_WARD_LISTS, type ListRow, type WardList } from '#stewardship/contract';
import { useCall } from '../shared/api/use-call';
import { Badge } from '../shared/badge';
import { Details } from '../shared/details';
import { PatientBanner } from '../shared/patient/patient-banner';
import { Empty, Loaded } from '../shared/states';
import type { Column } from '../shared/table/columns';
import { ListTable } from '../shared/table/live-table';
import { useTime } from '../shared/time';
import { useAddress } from '../shared/use-address';
import { useWardTable } from '../stewardship/list/use-ward-table';
import { PastTimeline } from './past-timeline';
import { Player, Replayed } from './player';

const STRIDES = { 15: 'Steps of 15 minutes', 60: 'Steps of an hour', 360: 'Steps of 6 hours', 1440: 'Steps of a day' };

/** A link from a patient's replay names no list. It goes on to the one that matters, with their row open. */
export function ListReplayPage() {
  const address = useAddress();
  const [id, at, event] = [
    address.get('patient') ?? '',
    address.get('at') ?? undefined,
    address.get('event') ?? undefined,
  ];
  const found = useCall(findPatientLists, { id, at, event }, { enabled: id !== '' });
  if (!id) return <ListReplay />;
  return (
    <Loaded call={found}>
      {({ patientId, lists, best }) => (
        <Navigate
          replace
          to={`?${new URLSearchParams({ list: best, ...(at && { at }), ...(lists.includes(best) && { row: patientId }) }).toString()}`}
        />
      )}
    </Loaded>
  );
}

function ListReplay() {
  const address = useAddress();
  const name = keysOf(LISTS).find((each) => each === address.get('list')) ?? 'ams';
  const stride = Object.keys(STRIDES).find((each) => each === address.get('step')) ?? '360';
  const [openedMs] = useState(Date.now);
  const at = address.get('at') ?? instantAt(openedMs);
  const past = useCall(replayList, { name, at });
  const [beginsMs, setBeginsMs] = useState<number>();
  if (past.data && beginsMs === undefined) setBeginsMs(Date.parse(past.data.historyBeginsAt));

  // Steps are counted back from the present, so that the last one is the list as it stands.
  const strideMs = Number(stride) * 60_000;
  const last = Math.max(0, Math.floor((openedMs - (beginsMs ?? openedMs)) / strideMs));
  const timeAt = (position: number) => instantAt(openedMs - (last - position) * strideMs);
  const position = Math.max(-0.5, Math.min(last, last - (openedMs - (Date.parse(at) || openedMs)) / strideMs));
  const list = ALL_WARD_LISTS.find(({ live }) => live.name === name);

  return (
    <div className="stack ward-list">
      <Player
        position={position}
        last={last}
        timeAt={timeAt}
        onMove={(to) => address.set({ at: timeAt(to) }, { replace: true })}
        onTime={(typed) => address.set({ at: typed })}
        isReady={past.data !== undefined}
      >
        <HTMLSelect
          aria-label="List"
          options={Object.entries(LISTS).map(([value, label]) => ({ value, label }))}
          value={name}
          onChange={({ target }) => address.set({ list: target.value, row: null })}
        />
        <HTMLSelect
          aria-label="Step"
          options={Object.entries(STRIDES).map(([value, label]) => ({ value, label }))}
          value={stride}
          onChange={({ target }) => address.set({ step: target.value })}
        />
      </Player>
      <Replayed key={name} call={past}>
        {(answer) => list && <PastList list={list} label={LISTS[name]} {...answer} />}
      </Replayed>
    </div>
  );
}

function PastList({
  list,
  label,
  rows,
  untreated,
  at,
}: { list: WardList; label: string } & OutputOf<typeof replayList>) {
  const table = useWardTable(list.drugClass);
  return (
    <ListTable
      list={list.live}
      // Named for its instant, so that it cannot pass for today's list.
      exportName={`${list.live.name}-replay-${at.slice(0, 16).replace(':', '')}Z`}
      {...table}
      label={label}
      rows={[...untreated, ...rows]}
      marker={<Badge tone="caution">Replay, not live</Badge>}
      empty={<Empty title="Nobody was on this list">Move the slider, or choose another list.</Empty>}
      panelTitle="The patient's row"
      panel={(row) => <PastRow row={row} columns={table.columns} list={list} />}
    />
  );
}

function PastRow({ row, columns, list }: { row: ListRow; list: WardList; columns: Column<ListRow>[] }) {
  const { now } = useTime();
  const lines = columns
    .slice(1)
    .map((column) => [column.title, column.text(row).replaceAll('; ', '\n') || null] as const);
  return (
    <>
      <PatientBanner patient={row.patient} />
      <PastTimeline id={row.id} drugClass={list.drugClass} at={now} />
      <Details items={Object.fromEntries(lines)} />
      <Link to={`/Audit/patient/${row.id}?at=${now}`}>The chart then</Link>
    </>
  );
}
