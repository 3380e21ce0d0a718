import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { FieldValues, Path, UseFormReturn } from 'react-hook-form';
import { ANY_CLINICIAN } from '#kernel';
import { type Progress } from '#pathways/contract';
import { useSharing } from '../../calculators/shared-values';
import { TextField } from '../../shared/form/fields';
import type { CallForm } from '../../shared/form/use-call-form';
import { useMay } from '../../shared/me';
import { useIsOffline } from '../../shared/offline/copy';
import { PatientBanner } from '../../shared/patient/patient-banner';
import { useBedside } from './following';
import { useNumbered } from './use-numbered';

export const NO_DELAY = 'In sepsis, do not delay the first dose.';

/** Shows a form that acts on a patient, or says why it cannot. `what` is such as "A code". */
export function Acting({ what, children }: { what: string; children: (progress: Progress) => ReactNode }) {
  const { progress } = useBedside();
  const [isOffline, mayAct] = [useIsOffline(), useMay(ANY_CLINICIAN)];
  if (!progress) return <p className="muted">{what} is not possible in a draft or a preview.</p>;
  if (isOffline)
    return (
      <Callout intent="warning">
        {what} needs a connection. Use the phone instead. {NO_DELAY}
      </Callout>
    );
  if (!mayAct)
    return (
      <p>
        {what} needs a clinical team privilege. Ask a colleague. {NO_DELAY}
      </p>
    );
  return children(progress);
}

/** Asks for the number unless a patient was chosen, and shows whose it is before anything is done. */
export function PatientNumber<Values extends FieldValues>({ form }: { form: CallForm<Values> }) {
  const { patient, patientNumber = '', onNumber, notes } = useBedside();
  const name = 'patientNumber' as Path<Values>;
  const found = useNumbered(patient ? '' : patientNumber.trim());
  const shared = { values: { patientNumber }, set: (_: string, typed: unknown) => onNumber?.(String(typed)) };
  useSharing(form.fields as UseFormReturn, patient ? undefined : shared);
  if (patient) return null;
  if (notes.length > 0) return <p>This consultation is for patient {patientNumber}. For anyone else, start again.</p>;
  return (
    <>
      <TextField form={form} name={name} label="Patient number" />
      <div aria-live="polite">
        {found && <PatientBanner patient={found} />}
        {found === null && <p>No patient has this number. Check it: going on makes a provisional record.</p>}
      </div>
    </>
  );
}
