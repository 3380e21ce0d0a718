import { useMemo } from 'react';
import type { FieldValues } from 'react-hook-form';
import { courseInputs } from '#vancomycin/contract';
import { advise, type Regimen } from '#vancomycin/domain';
import { workOut } from '../calculators/use-worksheet';
import type { Chosen } from '../calculators/with-patient';
import { isSame } from '../shared/form/merge-draft';
import { useTime } from '../shared/time';

export interface Choice {
  readonly inputs: FieldValues;
  readonly regimen: Regimen | null;
}

/** A regimen picked from the grid holds only until the inputs change. */
export const regimenChosen = (choice: Choice | undefined, inputs: FieldValues) =>
  choice && isSame(choice.inputs, inputs) ? choice.regimen : null;

/** The advice on what is typed. */
export function useAdvice(
  values: FieldValues,
  chart: Chosen['chart'],
  [choice, setChoice]: [Choice | undefined, (next: Choice) => void],
) {
  const { now } = useTime();
  const typed = JSON.stringify(values);
  const chosen = regimenChosen(choice, values);
  const recentVancomycin = chart?.recentVancomycin;
  const worked = useMemo(
    () => workOut(courseInputs, JSON.parse(typed), (inputs) => advise(inputs, now, chosen, recentVancomycin)),
    [typed, now, chosen, recentVancomycin],
  );
  return {
    ...worked,
    now,
    chosen,
    choose: (regimen: Regimen | null) => setChoice({ inputs: structuredClone(values), regimen }),
  };
}

export type Advising = ReturnType<typeof useAdvice>;
