import { Button, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import type { PatientBanner, findPatients } from '#patients/contract';
import { Failure } from '../failure';
import '../form/form.css';
import { PatientLine } from './patient-banner';
import { usePatientSearch } from './use-patient-search';

interface Props {
  label: string;
  /** The usual search, if left out. */
  call?: typeof findPatients;
  onPick: (patient: PatientBanner) => void;
}

export function PatientPicker({ label, call, onPick }: Props) {
  const [typed, setTyped] = useState('');
  const { patients, isSearching, error } = usePatientSearch(typed, call);
  return (
    <div className="stack tight">
      <label className="field">
        {label}
        <InputGroup
          placeholder="Number or name"
          autoComplete="off"
          maxLength={100}
          value={typed}
          onValueChange={setTyped}
        />
      </label>
      <Failure error={error} />
      {typed.trim().length > 1 && !isSearching && !error && patients.length === 0 && (
        <p className="muted">No patient matches.</p>
      )}
      {patients.slice(0, 6).map((patient) => (
        <Button key={patient.id} variant="outlined" alignText="start" onClick={() => onPick(patient)}>
          <PatientLine patient={patient} />
        </Button>
      ))}
    </div>
  );
}
