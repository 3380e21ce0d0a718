import { Checkbox } from '@blueprintjs/core';
import { useEffect, useEffectEvent, useState } from 'react';
import { useBedside } from '../../follow/following';

interface Props {
  widgetId: string;
  /** Undefined while there is no result. */
  words: string | undefined;
  isDose: boolean;
}

/** It takes a tick, because a chart can fill in a calculator that nobody has read, and a score with nothing ticked is 0. */
export function ForSummary({ widgetId, words, isDose }: Props) {
  const { onCalculation } = useBedside();
  const [isWanted, setWanted] = useState(false);
  const wanted = isWanted ? words : undefined;
  const tell = useEffectEvent(() => onCalculation?.(widgetId, wanted ? { words: wanted, isDose } : undefined));
  useEffect(() => tell(), [wanted]);
  if (!onCalculation || !words) return null;
  return (
    <Checkbox
      className="no-print"
      label="Put this result in the summary"
      checked={isWanted}
      onChange={({ target }) => setWanted(target.checked)}
    />
  );
}
