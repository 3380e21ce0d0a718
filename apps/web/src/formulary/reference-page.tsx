import { Button, InputGroup } from '@blueprintjs/core';
import { ExportIcon, PlusIcon, SearchIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import { Link } from 'react-router';
import {
  REFERENCE_TABLES,
  exportReferenceRows,
  listReferenceRows,
  tableName,
  type TableName,
} from '#formulary/contract';
import { fieldsOf, keyOf, rowTitle, toCell } from '#formulary/domain';
import { plural } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useDownload } from '../shared/api/use-download';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { useMe } from '../shared/me';
import { SidePanel } from '../shared/side-panel';
import { Loaded } from '../shared/states';
import { useAddress } from '../shared/use-address';
import './formulary.css';
import { ReferenceImport } from './reference-import';
import { RowForm, type Row } from './row-form';

const MOST_SHOWN = 100;
const MOST_FIELDS_SHOWN = 4;
/** No key is in upper case. */
const NEW = 'NEW';

function summaryOf(table: TableName, row: Row): string {
  const cells = fieldsOf(table)
    .filter(({ name }) => !REFERENCE_TABLES[table].keyedBy.includes(name))
    .flatMap(({ name, label, kind }) => {
      if (kind === 'yesNo') return row[name] ? label : name === 'listed' ? 'Not listed' : [];
      return toCell(row[name]) ? `${label}: ${toCell(row[name])}` : [];
    });
  return cells.slice(0, MOST_FIELDS_SHOWN).join(' · ') || 'Not of interest';
}

function Table({ table, rows }: { table: TableName; rows: Row[] }) {
  const { noun } = REFERENCE_TABLES[table];
  const address = useAddress();
  const download = useDownload(exportReferenceRows);
  const sites = useMe().healthService.sites.map(({ name }) => keyOf(name));
  const [filter, setFilter] = useState('');
  const key = address.get('row');
  const close = () => address.set({ row: null });
  const found = rows
    .filter((row) => Object.values(row).map(toCell).join(' ').toLowerCase().includes(filter.trim().toLowerCase()))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const chosen = rows.find((row) => row.key === key);

  return (
    <div className="with-panel">
      <div className="stack">
        <div className="cluster">
          <InputGroup
            className="search-box"
            leftIcon={<SearchIcon />}
            aria-label="Filter"
            placeholder="Filter"
            value={filter}
            onValueChange={setFilter}
          />
          <Button intent="primary" icon={<PlusIcon />} text="Add" onClick={() => address.set({ row: NEW })} />
          <Button
            icon={<ExportIcon />}
            text="Export"
            loading={download.isPending}
            onClick={() => download.save({ table })}
          />
        </div>
        <Failure error={download.error} />
        <ReferenceImport table={table} />
        <p role="status" className="muted">
          {found.length > MOST_SHOWN && `The first ${MOST_SHOWN} of `}
          {plural(found.length, noun)}
        </p>
        <ul className="card choice-list plain-list" hidden={found.length === 0}>
          {found.slice(0, MOST_SHOWN).map((row) => (
            <li key={row.key}>
              <Link to={`?table=${table}&row=${encodeURIComponent(row.key)}`} aria-current={row === chosen}>
                <strong>{rowTitle(table, row)}</strong> {row.revision > 0 && <Badge>Local</Badge>}{' '}
                {typeof row.site === 'string' && !sites.includes(keyOf(row.site)) && (
                  <Badge tone="danger">Not one of your sites</Badge>
                )}
                <div className="muted">{summaryOf(table, row)}</div>
              </Link>
            </li>
          ))}
        </ul>
      </div>
      {key && (
        <SidePanel key={key} title={chosen ? rowTitle(table, chosen) : `New ${noun}`} onClose={close}>
          <RowForm table={table} row={chosen} name={key === NEW ? '' : key} onDone={close} />
        </SidePanel>
      )}
    </div>
  );
}

export function ReferencePage() {
  const table = tableName.catch('listings').parse(useAddress().get('table'));
  return (
    <>
      <nav className="tabs" aria-label="Tables">
        {tableName.options.map((each) => (
          <Link key={each} to={`?table=${each}`} aria-current={each === table && 'page'}>
            {REFERENCE_TABLES[each].title}
          </Link>
        ))}
      </nav>
      <Loaded call={useCall(listReferenceRows, { table })}>
        {({ rows }) => <Table key={table} table={table} rows={rows} />}
      </Loaded>
    </>
  );
}
