import { dequal } from 'dequal';
import { useEffect, useState } from 'react';

const HIGHLIGHT_MS = 8000;

/** The ids of the rows that have lately arrived or changed. Those that were there at first do not count. */
export function useChangedRows(rows: readonly { id: string }[]): ReadonlySet<string> {
  const [{ seen, changed }, setState] = useState({ seen: rows, changed: new Set<string>() });
  if (seen !== rows) {
    const before = new Map(seen.map((row) => [row.id, row]));
    const ids = rows.filter((row) => !dequal(before.get(row.id), row)).map(({ id }) => id);
    setState({ seen: rows, changed: ids.length > 0 ? new Set([...changed, ...ids]) : changed });
  }

  useEffect(() => {
    if (changed.size === 0) return;
    const timer = setTimeout(() => setState((state) => ({ ...state, changed: new Set() })), HIGHLIGHT_MS);
    return () => clearTimeout(timer);
  }, [changed]);
  return changed;
}
