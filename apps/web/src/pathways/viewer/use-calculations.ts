import { useState } from 'react';
import type { Calculation } from '../follow/following';

/** The results that were put in the summary. Each goes when an answer that led to its page is taken back. */
export function useCalculations(optionIds: readonly string[]) {
  const answers = optionIds.join();
  const [kept, setKept] = useState<(Calculation & { widgetId: string; after: string })[]>([]);
  const calculations = kept.filter(({ after }) => answers.startsWith(after));
  if (calculations.length < kept.length) setKept(calculations);

  const onCalculation = (widgetId: string, calculation: Calculation | undefined) =>
    setKept((earlier) => [
      ...earlier.filter((each) => each.widgetId !== widgetId || each.after !== answers),
      ...(calculation ? [{ ...calculation, widgetId, after: answers }] : []),
    ]);
  return { calculations, onCalculation };
}
