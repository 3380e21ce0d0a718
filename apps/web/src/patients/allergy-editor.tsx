import { Button, HTMLSelect, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import { severity, updateInpatient, type Allergy, type PatientBanner } from '#patients/contract';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { Section } from './chart-sections';

const BLANK: Allergy = { substance: '', reaction: null, severity: null };

export function AllergyEditor({ patient, version }: { patient: PatientBanner; version: number }) {
  const update = useCommand(updateInpatient);
  const [draft, setDraft] = useState(BLANK);
  const known = patient.allergies ?? [];
  const save = (allergies: Allergy[]) =>
    update.run({ patientID: patient.id, updatedInpatient: { allergies } }, { version });
  // Removing the only allergy does not say that there is no other.
  const remove = (allergy: Allergy) =>
    known.length > 1
      ? save(known.filter((each) => each !== allergy))
      : update.run({ patientID: patient.id, updatedInpatient: { allergies: known, ruledOut: true } }, { version });

  return (
    <Section title="Allergies">
      <Failure error={update.error} />
      {known.map((allergy) => (
        <div key={allergy.substance} className="cluster spread">
          {[allergy.substance, allergy.reaction, allergy.severity, allergy.isHighRisk && 'high risk']
            .filter(Boolean)
            .join(' · ')}
          <Button
            text="Remove"
            aria-label={`Remove ${allergy.substance}`}
            // It goes back into the fields below, where it can be corrected or restored.
            onClick={() => void remove(allergy).then((saved) => saved && setDraft(allergy))}
          />
        </div>
      ))}
      <div className="field-pair">
        <InputGroup
          aria-label="Substance"
          placeholder="Substance"
          value={draft.substance}
          onValueChange={(substance) => setDraft({ ...draft, substance })}
        />
        <InputGroup
          aria-label="Reaction"
          placeholder="Reaction"
          value={draft.reaction ?? ''}
          onValueChange={(reaction) => setDraft({ ...draft, reaction })}
        />
      </div>
      <div className="cluster">
        <HTMLSelect
          aria-label="Severity"
          value={draft.severity ?? ''}
          options={[{ value: '', label: 'Severity unknown' }, ...severity.options]}
          onChange={({ target }) => setDraft({ ...draft, severity: severity.safeParse(target.value).data ?? null })}
        />
        <Button
          text="Add the allergy"
          disabled={!draft.substance.trim()}
          onClick={() => void save([...known, draft]).then((saved) => saved && setDraft(BLANK))}
        />
        {!patient.allergies && <Button text="No known allergies" onClick={() => void save([])} />}
      </div>
    </Section>
  );
}
