import { useMemo } from 'react';
import type { FieldValues } from 'react-hook-form';
import { courseInputs } from '#vancomycin/contract';
import { advise, isSameRegimen, regimensFor, type Regimen } from '#vancomycin/domain';
import { workOut } from '../calculators/use-worksheet';
import { isSame } from '../shared/form/merge-draft';
import { useTime } from '../shared/time';

export interface Choice {
  /** Undefined for the choice that the course was saved with. */
  readonly inputs?: FieldValues;
  readonly regimen: Regimen | null;
}

/** A regimen picked from the grid holds until the inputs change. One that was saved holds for as long as it is in the grid. */
export function regimenChosen(choice: Choice | undefined, inputs: FieldValues): Regimen | null {
  const regimen = choice?.regimen;
  if (!regimen) return null;
  if (choice.inputs) return isSame(choice.inputs, inputs) ? regimen : null;
  const { patient, drug } = courseInputs.pick({ patient: true, drug: true }).safeParse(inputs).data ?? {};
  const grid = patient && !patient.haemodialysis ? regimensFor(patient, drug) : [];
  return grid.some((each) => isSameRegimen(each, regimen)) ? regimen : null;
}

/** The advice on what is typed. `recent` is the chart's reason to think that some of the drug has been given. */
export function useAdvice(
  values: FieldValues,
  recent: string | null | undefined,
  [choice, setChoice]: [Choice | undefined, (next: Choice) => void],
) {
  const { now } = useTime();
  const typed = JSON.stringify(values);
  const chosen = regimenChosen(choice, values);
  const worked = useMemo(
    () => workOut(courseInputs, JSON.parse(typed), (inputs) => advise(inputs, now, chosen, recent)),
    [typed, now, chosen, recent],
  );
  return {
    ...worked,
    now,
    chosen,
    choose: (regimen: Regimen | null) => setChoice({ inputs: structuredClone(values), regimen }),
  };
}

export type Advising = ReturnType<typeof useAdvice>;
