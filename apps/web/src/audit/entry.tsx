import { Link } from 'react-router';
import type { Entry } from '#audit/contract';
import { plural } from '#kernel';
import '../shared/disclosure.css';
import { SimpleTable } from '../shared/table/simple-table';
import { replayPath } from './history-link';

export function CauseLine({ entry: { cause } }: { entry: Entry }) {
  if (!cause) return null;
  const { text, record, uploadId } = cause;
  const path = record ? replayPath(record) : uploadId && `/Audit?upload=${uploadId}`;
  return <div className="audit-cause">Cause: {path ? <Link to={path}>{text}</Link> : text}</div>;
}

export function Changes({ entry: { changes, changesAreCut }, open }: { entry: Entry; open?: boolean }) {
  if (changes.length === 0) return null;
  const rows = changes.map(({ field, before, after }) => [field, before ?? '–', after ?? '–']);
  return (
    <details className="audit-changes" open={open}>
      <summary>{changesAreCut ? `The first ${changes.length} changes` : plural(changes.length, 'change')}</summary>
      <SimpleTable label="What changed" headers={['Field', 'Before', 'After']} rows={rows} />
    </details>
  );
}
