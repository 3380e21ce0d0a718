import { Checkbox, HTMLSelect, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import type { ImportKind } from '#intake/contract';
import { UPLOAD_COLUMNS } from '#intake/domain';
import { documentedHeaders, type Columns, type MappedColumn } from '#kernel/tables';
import { SimpleTable } from '../shared/table/simple-table';

export interface Reading {
  readonly monthFirst: boolean;
  readonly decimalComma?: boolean;
  readonly sheet?: string;
  readonly mapping: Record<string, string | null>;
}

interface Props {
  kind: ImportKind;
  reading: Reading;
  columns: MappedColumn[];
  /** The file was refused, so these are shown unasked. */
  isNeeded: boolean;
  onChange: (reading: Reading) => void;
}

const DECIMAL_MARKS = [
  { value: '', label: 'As its numbers show' },
  { value: 'false', label: 'Point: 1,125 is over a thousand' },
  { value: 'true', label: 'Comma: 1,125 is just over one' },
];

export function ReadingOptions({ kind, reading, columns, isNeeded, onChange }: Props) {
  const [wasNeeded, setWasNeeded] = useState(false);
  if (isNeeded && !wasNeeded) setWasNeeded(true);
  const change = (changes: Partial<Reading>) => onChange({ ...reading, ...changes });

  function map(header: string, column: string | null) {
    const all: Columns = UPLOAD_COLUMNS[kind];
    const holdsTime = Object.values(all).some(({ headers, read }) => headers[0] === column && read.holdsTime);
    const others = Object.entries(reading.mapping).filter(([, chosen]) => chosen === null || chosen !== column);
    // A date and its time may be two columns.
    const partner = columns.find((each) => each.column === column && each.header !== header);
    if (holdsTime && partner) others.push([partner.header, column]);
    change({ mapping: { ...Object.fromEntries(others), [header]: column } });
  }

  return (
    <details open={wasNeeded}>
      <summary>Columns, dates and numbers</summary>
      <div className="stack">
        {isNeeded && columns.length > 0 && (
          <p>
            Say what each column holds. Your choices are remembered once the file is applied. A date and its time can
            both be read as one column.
          </p>
        )}
        {columns.length > 0 && (
          <SimpleTable
            label="Columns"
            fullHeight
            headers={['In the file', 'Read as']}
            rows={columns.map(({ header, column }) => [
              header,
              <HTMLSelect
                aria-label={`Read ${header} as`}
                value={(Object.hasOwn(reading.mapping, header) ? reading.mapping[header] : column) ?? ''}
                options={[{ value: '', label: 'Not matched' }, ...documentedHeaders(UPLOAD_COLUMNS[kind])]}
                onChange={({ target }) => map(header, target.value || null)}
              />,
            ])}
          />
        )}
        <Checkbox
          label="Dates are month first (12/31/2027)"
          checked={reading.monthFirst}
          onChange={({ target }) => change({ monthFirst: target.checked })}
        />
        <label className="cluster">
          Decimal mark
          <HTMLSelect
            options={DECIMAL_MARKS}
            value={String(reading.decimalComma ?? '')}
            onChange={({ target }) => change({ decimalComma: target.value ? target.value === 'true' : undefined })}
          />
        </label>
        <label className="cluster">
          Sheet, if a workbook has several
          <InputGroup onBlur={({ target }) => change({ sheet: target.value.trim() || undefined })} />
        </label>
      </div>
    </details>
  );
}
