import { useState } from 'react';
import type { Report } from '#reports/contract';
import type { CallResult } from '../shared/api/use-call';

/** A report call's answer. While the next is on its way, the last stays on screen as `latest`. */
export function useReport(call: CallResult<Report | { content: unknown }>) {
  const data = call.data && 'totals' in call.data ? call.data : undefined;
  const [latest, setLatest] = useState(data);
  if (data && data !== latest) setLatest(data);
  const isUpdating = !data && !call.error;
  return { latest: data ?? latest, isUpdating, call: { ...call, data: isUpdating ? latest : data } };
}
