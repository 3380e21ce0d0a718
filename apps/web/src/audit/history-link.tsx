import { Link } from 'react-router';
import type { RecordName } from '#audit/contract';
import { AUDITORS } from '#kernel';
import { HomeCard } from '../shared/home-card';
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

export function HistoryCard() {
  const text = 'Search who did what, and replay any record or list as it was known at the time.';
  return <HomeCard title="History" to="/Audit" summary={{ text }} />;
}
