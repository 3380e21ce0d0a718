import { Button, Callout } from '@blueprintjs/core';
import { numberKey, readPatientNumber } from '#patients/domain';
import { useMe } from '../shared/me';
import { PatientBanner, PatientLine } from '../shared/patient/patient-banner';
import { usePatientSearch } from '../shared/patient/use-patient-search';

/** A form starts to warn about a patient number once it is longer than this. */
const QUIET_LENGTH = 3;

/** Goes under a patient number field, and shows whose number it is before anything is sent. */
export function PatientCheck({ typed, onChoose }: { typed: string; onChoose: (number: string) => void }) {
  const { number, problem } = readPatientNumber(typed, useMe().healthService.patientNumberFormat, 'hand');
  const { patients, isSearching, error } = usePatientSearch(number ?? typed);
  const patient = patients.find((found) => number !== undefined && numberKey(found.number) === numberKey(number));
  const isSettled = !isSearching && !error && typed.trim().length > QUIET_LENGTH;

  return (
    <div className="stack tight" aria-live="polite">
      {patient && <PatientBanner patient={patient} />}
      {!patient && isSettled && (
        <Callout intent="warning">
          {problem
            ? `${problem}.`
            : 'No patient has this number yet. Check it: sending this makes a new patient record.'}
        </Callout>
      )}
      {error && <Callout intent="warning">The number could not be looked up. Check it carefully.</Callout>}
      {!patient &&
        patients.slice(0, 5).map((found) => (
          <Button key={found.id} variant="outlined" alignText="start" onClick={() => onChoose(found.number)}>
            <PatientLine patient={found} />
          </Button>
        ))}
    </div>
  );
}
