import { Button, TextArea } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { IMPORT_KINDS, importKind, type ImportKind } from '#intake/contract';
import { UPLOAD_COLUMNS } from '#intake/domain';
import { documentedHeaders, type Columns } from '#kernel/tables';
import { saveFile } from '../shared/api/use-download';
import { useAddress } from '../shared/use-address';
import { ChosenFile } from './chosen-file';
import { RecentUploads } from './recent-uploads';
import '../shared/disclosure.css';
import './upload-page.css';

const PURPOSES: Record<ImportKind, string> = {
  'ward-list': 'A ward list says who is in now, with a row for each active order.',
  stays: 'A row for each admission, or for each ward within one.',
  orders: 'A row for each order, past or present.',
  administrations: 'A row for each dose, with a status if some were not given.',
  results: 'A row for each laboratory result or observation.',
  cultures: 'A row for each susceptibility, or a row for each isolate with a column for each antimicrobial.',
  dispensing: 'What the pharmacy supplied to each ward each month.',
  'bed-days': "Each ward's occupied bed days each month.",
};

export const WardListUploadPage = () => <Uploader kind="ward-list" />;

export function HistoryUploadPage() {
  const kind = importKind.safeParse(useAddress().get('kind')).data ?? 'stays';
  return (
    <>
      <nav className="tabs" aria-label="Kinds of upload">
        {importKind.exclude(['ward-list']).options.map((each) => (
          <Link key={each} to={`?kind=${each}`} aria-current={each === kind ? 'page' : undefined}>
            {IMPORT_KINDS[each]}
          </Link>
        ))}
      </nav>
      <Uploader key={kind} kind={kind} />
    </>
  );
}

function Uploader({ kind }: { kind: ImportKind }) {
  const [chosen, setChosen] = useState<{ file: File; serial: number }>();
  const [pasted, setPasted] = useState('');
  const choose = (file: File) => setChosen({ file, serial: (chosen?.serial ?? 0) + 1 });
  const columns: Columns = UPLOAD_COLUMNS[kind];
  const headersOf = (required: boolean) =>
    Object.values(columns).flatMap((column) => (column.required === required ? [column.headers[0]] : []));
  const template = () => new File([`${documentedHeaders(columns).join()}\r\n`], `${kind}.csv`, { type: 'text/csv' });

  return (
    <div className="stack">
      <section className="card stack">
        <p>
          {PURPOSES[kind]} It needs the columns <strong>{headersOf(true).join(', ')}</strong>, and may have{' '}
          {headersOf(false).join(', ')}. Other headers can be matched to these once, and are remembered.
        </p>
        <div>
          <Button size="small" text="Download a template" onClick={() => saveFile(template())} />
        </div>
        <label className="drop-zone stack tight">
          <strong>Choose a file, or drop it here</strong>
          <span className="muted">CSV, TSV or xlsx, up to 100 MB. You see what it holds before it is applied.</span>
          <input
            type="file"
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file) choose(file);
              // So that choosing the same file again, once corrected, counts as a change.
              target.value = '';
            }}
          />
        </label>
        <details>
          <summary>Or paste cells from a spreadsheet</summary>
          <div className="stack tight">
            <TextArea
              fill
              rows={5}
              aria-label="Pasted cells, with their headers"
              value={pasted}
              onChange={({ target }) => setPasted(target.value)}
            />
            <div>
              <Button
                text="Check these cells"
                disabled={!pasted.trim()}
                onClick={() => choose(new File([pasted], 'Pasted cells'))}
              />
            </div>
          </div>
        </details>
      </section>
      {chosen && <ChosenFile key={chosen.serial} kind={kind} file={chosen.file} />}
      <RecentUploads />
    </div>
  );
}
