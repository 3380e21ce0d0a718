import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { getPatient, type PatientBanner as Patient } from '#patients/contract';
import { useCall } from '../shared/api/use-call';
import { PatientBanner } from '../shared/patient/patient-banner';
import { PatientPicker } from '../shared/patient/patient-picker';
import { Loaded } from '../shared/states';
import { useAddress } from '../shared/use-address';

/** Finds a patient, then shows `children` under their banner. The choice is in the address. */
export function ChosenPatient({ children }: { children: (patient: Patient, clear: () => void) => ReactNode }) {
  const address = useAddress();
  const id = address.get('patient') ?? '';
  const call = useCall(getPatient, { id }, { enabled: id !== '' });
  const clear = () => address.set({ patient: null });
  if (!id)
    return (
      <PatientPicker label="Patient's name or number" onPick={(patient) => address.set({ patient: patient.id })} />
    );
  return (
    <>
      <div>
        <Button size="small" text="Choose another patient" onClick={clear} />
      </div>
      <Loaded call={call}>
        {({ patient }) => (
          <>
            <PatientBanner patient={patient} />
            {children(patient, clear)}
          </>
        )}
      </Loaded>
    </>
  );
}
