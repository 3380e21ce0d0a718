import { Button, Callout } from '@blueprintjs/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { plural, type LiveList, type LiveRow } from '#kernel';
import { recordExport, recordOpening } from '../api/record-export';
import { LiveMarker } from '../live/live-marker';
import { useLiveList } from '../live/use-live-list';
import { SidePanel } from '../side-panel';
import { Empty, Failed, Loading } from '../states';
import { useAddress } from '../use-address';
import { arrange, type Column, type Facet } from './columns';
import { Counts } from './counts';
import { Grid } from './grid';
import './table.css';
import { Toolbar } from './toolbar';
import { useChangedRows } from './use-changed-rows';
import { useListKeys } from './use-list-keys';
import { usePrinting } from './use-printing';

interface Props<Row extends LiveRow> {
  list: LiveList<Row>;
  label: string;
  /** What one row is: "patient". */
  noun: string;
  columns: readonly Column<Row>[];
  /** Shown on screen in place of `columns`, which are still what is searched, sorted by, exported and printed. */
  briefColumns?: readonly Column<Row>[];
  facets: readonly Facet<Row>[];
  defaultSort: string;
  /** Rows that stand above the others, however the list is sorted. */
  isPinned?: (row: Row) => boolean;
  /** More buttons for the toolbar. */
  tools?: ReactNode;
  /** Shown beside the live marker. */
  status?: ReactNode;
  empty: ReactNode;
  panelTitle: string;
  panel?: (row: Row, isListed: boolean) => ReactNode;
  /** In place of `panel`, one that can read a row for itself while the list does not hold it. */
  followingPanel?: (id: string, row: Row | undefined) => ReactNode;
  /** For an address that selects a row which the list does not hold. */
  panelWithoutRow?: (id: string) => ReactNode;
}

/** A live list with everything that lists share. The sort, drop-down filters and selection are in the address. */
export function LiveTable<Row extends LiveRow>(props: Props<Row>) {
  const { rows, liveness, error } = useLiveList(props.list);
  if (!rows) return error ? <Failed error={error} /> : <Loading />;
  return <ListTable {...props} rows={rows} marker={<LiveMarker liveness={liveness} />} />;
}

/** The same for rows from elsewhere. `marker` says how current they are. */
export function ListTable<Row extends LiveRow>(
  props: Props<Row> & { rows: Row[]; marker: ReactNode; exportName?: string },
) {
  const { list, label, noun, columns, facets, defaultSort, isPinned, status, empty, rows, marker } = props;
  const { exportName = list.name, briefColumns, tools } = props;
  const isPrinting = usePrinting();
  const table = useRef<HTMLDivElement>(null);
  const address = useAddress();
  // Not in the address, because people filter by a patient's name.
  const [search, setSearch] = useState('');
  const changed = useChangedRows(rows);

  const chosen = Object.fromEntries(facets.map(({ id }) => [id, address.get(id)]));
  const view = { sort: address.get('sort') ?? defaultSort, search, chosen };
  const known = [...columns, ...(briefColumns ?? []).filter(({ id }) => !columns.some((column) => column.id === id))];
  const sorted = arrange(rows, known, facets, view);
  const shown = isPinned ? [...sorted.filter(isPinned), ...sorted.filter((row) => !isPinned(row))] : sorted;
  const selectedId = address.get('row');
  useListKeys(table, shown, selectedId, (row) => address.set({ row }));
  const filters = [
    ...facets.flatMap(({ id, title }) => (chosen[id] ? `${title}: ${chosen[id]}` : [])),
    ...(search.trim() ? [`"${search.trim()}"`] : []),
  ];

  const patientIds = () => shown.flatMap((row) => list.patientShown?.(row) ?? []);

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('beforeprint', () => recordExport(exportName, 'paper', patientIds()), listening);
    return () => listening.abort();
  });

  function clearFilters() {
    setSearch('');
    address.set(Object.fromEntries(facets.map(({ id }) => [id, null])));
  }

  return (
    <div ref={table} className="live-table">
      <div className="live-table-list stack">
        <Toolbar
          listName={list.name}
          rows={rows}
          facets={facets}
          view={view}
          tools={tools}
          onSearch={setSearch}
          onChange={address.set}
          onExport={() =>
            void import('./export-csv').then(({ downloadCsv }) => downloadCsv(exportName, columns, shown, patientIds()))
          }
        />
        {facets.map(
          (facet) =>
            facet.counted && (
              <Counts
                key={facet.id}
                facet={facet}
                rows={
                  chosen[facet.id]
                    ? arrange(rows, known, facets, { ...view, sort: '', chosen: { ...chosen, [facet.id]: null } })
                    : shown
                }
                chosen={chosen[facet.id] ?? null}
                onChoose={(value) => address.set({ [facet.id]: value })}
              />
            ),
        )}
        <div className="table-status cluster">
          {marker}
          <strong>
            {shown.length < rows.length && `${shown.length} of `}
            {plural(rows.length, noun)}
          </strong>
          {shown.length < rows.length && (
            <Button className="no-print" size="small" text="Clear filters" onClick={clearFilters} />
          )}
          {status}
        </div>
        {rows.length === 0 && empty}
        {rows.length > 0 && shown.length === 0 && (
          <Empty title="Nothing matches">Clear the filters to see the whole list.</Empty>
        )}
        {shown.length > 0 && (
          <Grid
            label={label}
            rows={shown}
            view={view}
            changed={changed}
            selectedId={selectedId}
            isPrinting={isPrinting}
            columns={isPrinting ? columns : (briefColumns ?? columns)}
            isBrief={!isPrinting && briefColumns !== undefined}
            caption={`${label}. ${filters.length > 0 ? `Filtered by ${filters.join(', ')}` : 'Not filtered'}.`}
            onSort={(sort) => address.set({ sort })}
            onSelect={(row) => address.set({ row })}
          />
        )}
      </div>
      {selectedId && (
        <SidePanel key={selectedId} title={props.panelTitle} onClose={() => address.set({ row: null })}>
          <PanelContent {...props} id={selectedId} row={rows.find(({ id }) => id === selectedId)} />
        </SidePanel>
      )}
    </div>
  );
}

/** A row that leaves the list stays in its open panel, so that what is being typed there is not lost. */
function PanelContent<Row extends LiveRow>(props: Props<Row> & { id: string; row: Row | undefined }) {
  const { id, row, list, noun, panel, panelTitle, followingPanel, panelWithoutRow } = props;
  const [lastSeen, setLastSeen] = useState(row);
  if (row && row !== lastSeen) setLastSeen(row);
  const patientId = lastSeen && list.patientShown?.(lastSeen);
  useEffect(() => {
    if (patientId) recordOpening({ list: list.name, panel: panelTitle, rowId: id, patientId });
  }, [list.name, panelTitle, id, patientId]);
  if (followingPanel) return followingPanel(id, row);
  if (!lastSeen) return panelWithoutRow?.(id) ?? <p>This {noun} is not on this list. Choose another row.</p>;

  return (
    <>
      {!row && (
        <Callout intent="warning">This {noun} has left the list. What is shown here is no longer updated.</Callout>
      )}
      {panel?.(lastSeen, row !== undefined)}
    </>
  );
}
