import { useMemo, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { courseInputs } from '#vancomycin/contract';
import { advise, type Regimen } from '#vancomycin/domain';
import { workOut } from '../calculators/use-worksheet';
import { useTime } from '../shared/time';

/** The advice on what is typed. A regimen picked from the grid holds only until the inputs change. */
export function useAdvice(values: FieldValues) {
  const { now } = useTime();
  const typed = JSON.stringify(values);
  const [pick, setPick] = useState<{ typed: string; regimen: Regimen | null }>();
  const chosen = pick?.typed === typed ? pick.regimen : null;
  const worked = useMemo(
    () => workOut(courseInputs, JSON.parse(typed), (inputs) => advise(inputs, now, chosen)),
    [typed, now, chosen],
  );
  return { ...worked, now, chosen, choose: (regimen: Regimen | null) => setPick({ typed, regimen }) };
}

export type Advising = ReturnType<typeof useAdvice>;
