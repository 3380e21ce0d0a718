import { Link } from 'react-router';
import { replayRecord, type ReplayableKind } from '#audit/contract';
import { useMay } from '../shared/me';

/** Shown only to auditors. */
export function HistoryLink({ kind, id }: { kind: ReplayableKind; id: string }) {
  if (!useMay(replayRecord.access)) return null;
  return (
    <p>
      <Link to={`/Audit/${kind}/${id}`}>Replay its history</Link>
    </p>
  );
}
