import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useWatch, type FieldValues, type Path } from 'react-hook-form';
import { PRESCRIBERS, type Progress } from '#pathways/contract';
import { findByNumber } from '#patients/contract';
import { useCall } from '../../shared/api/use-call';
import { TextField } from '../../shared/form/fields';
import type { CallForm } from '../../shared/form/use-call-form';
import { useMay } from '../../shared/me';
import { useIsOffline } from '../../shared/offline/copy';
import { PatientBanner } from '../../shared/patient/patient-banner';
import { useHasPaused } from '../../shared/patient/use-patient-search';
import { useBedside } from './following';

export const NO_DELAY = 'In sepsis, do not delay the first dose.';

/** Shows a form that acts on a patient, or says why it cannot. `what` is such as "A code". */
export function Acting({ what, children }: { what: string; children: (progress: Progress) => ReactNode }) {
  const { progress } = useBedside();
  const [isOffline, mayAct] = [useIsOffline(), useMay(PRESCRIBERS)];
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
  const { patient } = useBedside();
  const name = 'patientNumber' as Path<Values>;
  const number = String(useWatch({ control: form.fields.control, name })).trim();
  const enabled = useHasPaused(number) && !patient && number.length > 1 && number.length <= 100;
  const { data } = useCall(findByNumber, { number }, { enabled });
  if (patient) return null;
  return (
    <>
      <TextField form={form} name={name} label="Patient number" />
      <div aria-live="polite">
        {data?.patient && <PatientBanner patient={data.patient} />}
        {data?.patient === null && <p>No patient has this number. Check it: going on makes a provisional record.</p>}
      </div>
    </>
  );
}
