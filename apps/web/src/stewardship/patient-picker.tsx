import { Button, InputGroup } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import type { PatientBanner as Patient } from '#patients/contract';
import { Failure } from '../shared/failure';
import { PatientBanner, PatientLine } from '../shared/patient/patient-banner';
import { usePatientSearch } from '../shared/patient/use-patient-search';

/** Finds a patient, then shows `children` under their banner. */
export function PatientPicker({ children }: { children: (patient: Patient, clear: () => void) => ReactNode }) {
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<Patient>();
  const { patients, isSearching, error } = usePatientSearch(text);
  const clear = () => setChosen(undefined);
  if (chosen) {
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
  return (
    <>
      <label className="stack tight">
        Patient's name or number
        <InputGroup type="search" autoComplete="off" maxLength={100} value={text} onValueChange={setText} />
      </label>
      <Failure error={error} />
      {patients.slice(0, 8).map((patient) => (
        <Button key={patient.id} alignText="start" onClick={() => setChosen(patient)}>
          <PatientLine patient={patient} />
        </Button>
      ))}
      {text.length > 1 && !isSearching && patients.length === 0 && <p className="muted">No patient matches.</p>}
    </>
  );
}
