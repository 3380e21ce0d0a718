import { Checkbox } from '@blueprintjs/core';
import { useEffect, useEffectEvent } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useBedside } from '../../follow/following';

interface Props {
  widgetId: string;
  values: FieldValues;
  hasResult: boolean;
}

/** It takes a tick, because a chart can fill in a calculator that nobody has read, and a score with nothing ticked is 0. */
export function ForSummary({ widgetId, values, hasResult }: Props) {
  const { sheets, onSheet } = useBedside();
  const keep = useEffectEvent(() => onSheet?.(widgetId, { values }));
  const typed = JSON.stringify(values);
  useEffect(() => keep(), [typed]);
  if (!onSheet || !hasResult) return null;
  return (
    <Checkbox
      className="no-print"
      label="Put this result in the summary"
      checked={sheets?.[widgetId]?.isInSummary ?? false}
      onChange={({ target }) => onSheet(widgetId, { isInSummary: target.checked })}
    />
  );
}
