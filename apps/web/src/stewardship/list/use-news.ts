import { useEffect, useEffectEvent, useState } from 'react';
import { z } from 'zod';
import { fingerprintOf } from '#kernel';
import type { ListRow } from '#stewardship/contract';
import { marksOf } from '#stewardship/domain';
import { useMe } from '../../shared/me';
import { readStored } from '../../shared/storage';

/** Someone who is back sooner was only interrupted, and what was new still is. */
const SAME_LOOK_MS = 30 * 60_000;

const look = z.object({ endedMs: z.number(), seen: z.array(z.string()), shown: z.array(z.string()) });

const marked = new WeakMap<ListRow, string[]>();

/** Fingerprints, so that the browser keeps nothing that names a patient or tells of one. */
function fingerprintsOf(row: ListRow): string[] {
  const known = marked.get(row) ?? ['', ...marksOf(row)].map((mark) => fingerprintOf(row.id + mark));
  marked.set(row, known);
  return known;
}

/**
 * Whether a row has a patient, flag, order or culture that was not there when this user last looked at this list in this
 * browser. Opening the patient ends that. At the first look nothing is new.
 */
export function useNews(listName: string, rows: readonly ListRow[] | undefined, openId: string | null) {
  const key = `wardlight.look ${useMe().id} ${listName}`;
  const [seen, setSeen] = useState(() => {
    const last = readStored(localStorage, key, look);
    return last && new Set(Date.now() - last.endedMs < SAME_LOOK_MS ? last.seen : last.shown);
  });
  const [noted, setNoted] = useState<string | null>(null);
  const open = rows?.find(({ id }) => id === openId);
  if (!seen && rows) setSeen(new Set(rows.flatMap(fingerprintsOf)));
  else if (seen && noted !== (open?.id ?? null)) {
    setNoted(open?.id ?? null);
    if (open) setSeen(new Set([...seen, ...fingerprintsOf(open)]));
  }

  const keep = useEffectEvent(() => {
    if (!rows) return;
    const shown = rows.flatMap(fingerprintsOf);
    localStorage.setItem(
      key,
      JSON.stringify({ endedMs: Date.now(), shown, seen: shown.filter((each) => seen?.has(each)) }),
    );
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('pagehide', () => keep(), listening);
    return () => {
      listening.abort();
      keep();
    };
  }, []);
  return (row: ListRow) => seen !== undefined && fingerprintsOf(row).some((each) => !seen.has(each));
}
