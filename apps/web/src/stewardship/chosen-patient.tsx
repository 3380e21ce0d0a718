import { Button } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import type { PatientBanner as Patient } from '#patients/contract';
import { PatientBanner } from '../shared/patient/patient-banner';
import { PatientPicker } from '../shared/patient/patient-picker';

/** Finds a patient, then shows `children` under their banner. */
export function ChosenPatient({ children }: { children: (patient: Patient, clear: () => void) => ReactNode }) {
  const [chosen, setChosen] = useState<Patient>();
  const clear = () => setChosen(undefined);
  if (!chosen) return <PatientPicker label="Patient's name or number" onPick={setChosen} />;
  return (
    <>
      <PatientBanner patient={chosen} />
      <div>
        <Button size="small" text="Choose another patient" onClick={clear} />
      </div>
      {children(chosen, clear)}
    </>
  );
}
