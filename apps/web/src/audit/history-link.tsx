import { Link } from 'react-router';
import type { RecordName } from '#audit/contract';
import { AUDITORS } from '#kernel';
import { useMay } from '../shared/me';

export const replayPath = ({ kind, id }: RecordName, ordinal?: number) =>
  `/Audit/${kind}/${id}${ordinal ? `?event=${ordinal}` : ''}`;

/** Shown only to auditors. */
export function HistoryLink(record: RecordName) {
  if (!useMay(AUDITORS)) return null;
  return (
    <p>
      <Link to={replayPath(record)}>Replay its history</Link>
    </p>
  );
}
