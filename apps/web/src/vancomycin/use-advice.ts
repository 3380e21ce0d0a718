import { useMemo, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { courseInputs } from '#vancomycin/contract';
import { advise, type Regimen } from '#vancomycin/domain';
import { workOut } from '../calculators/use-worksheet';
import type { Chosen } from '../calculators/with-patient';
import { useTime } from '../shared/time';

/** The advice on what is typed. A regimen picked from the grid holds only until the inputs change. */
export function useAdvice(values: FieldValues, chart: Chosen['chart']) {
  const { now } = useTime();
  const typed = JSON.stringify(values);
  const [pick, setPick] = useState<{ typed: string; regimen: Regimen | null }>();
  const chosen = pick?.typed === typed ? pick.regimen : null;
  const recentVancomycin = chart?.recentVancomycin;
  const worked = useMemo(
    () => workOut(courseInputs, JSON.parse(typed), (inputs) => advise(inputs, now, chosen, recentVancomycin)),
    [typed, now, chosen, recentVancomycin],
  );
  return { ...worked, now, chosen, choose: (regimen: Regimen | null) => setPick({ typed, regimen }) };
}

export type Advising = ReturnType<typeof useAdvice>;
