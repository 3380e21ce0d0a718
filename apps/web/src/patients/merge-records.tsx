import { Button, Callout, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import { mergePatients, undoMerge, type PatientBanner as Patient, type WholeChart } from '#patients/contract';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { PatientBanner, PatientLine } from '../shared/patient/patient-banner';
import { usePatientSearch } from '../shared/patient/use-patient-search';
import { Section } from './chart-sections';

export function MergeRecords({ chart: { patient, mergedRecords } }: { chart: WholeChart }) {
  const [merge, undo] = [useCommand(mergePatients), useCommand(undoMerge)];
  const [typed, setTyped] = useState('');
  const [other, setOther] = useState<Patient>();
  const { patients } = usePatientSearch(typed);
  if (!merge.allowed && mergedRecords.length === 0) return null;
  const differs = (['birthDate', 'sex'] as const).some(
    (field) => other?.[field] && patient[field] && other[field] !== patient[field],
  );

  async function mergeIn(id: string) {
    if (!(await merge.run({ id, intoId: patient.id }))) return;
    setOther(undefined);
    setTyped('');
  }

  return (
    <Section title="Other records of this patient">
      <Failure error={merge.error ?? undo.error} />
      {mergedRecords.map(({ id, number }) => (
        <div key={id} className="cluster spread">
          No. {number} is merged into this record.
          {undo.allowed && <Button size="small" text="Undo the merge" onClick={() => void undo.run({ id })} />}
        </div>
      ))}
      {merge.allowed && (
        <InputGroup
          aria-label="Find a duplicate record"
          placeholder="Find a duplicate by number or name"
          value={typed}
          onValueChange={setTyped}
        />
      )}
      {patients
        .filter(({ id }) => id !== patient.id && id !== other?.id)
        .slice(0, 4)
        .map((found) => (
          <Button key={found.id} variant="outlined" alignText="start" onClick={() => setOther(found)}>
            <PatientLine patient={found} />
          </Button>
        ))}
      {other && (
        <>
          <PatientBanner patient={other} />
          {differs && <Callout intent="danger">The birth date or sex differs. These may be two people.</Callout>}
          <Button
            intent="primary"
            text={`Merge ${other.number} into ${patient.number}`}
            loading={merge.isPending}
            onClick={() => void mergeIn(other.id)}
          />
        </>
      )}
    </Section>
  );
}
