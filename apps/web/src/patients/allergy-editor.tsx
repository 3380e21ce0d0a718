import { Button } from '@blueprintjs/core';
import { recordAllergy, updateInpatient, type Allergy, type PatientBanner } from '#patients/contract';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { offerUndo, toast } from '../shared/toast';
import { Section } from './chart-sections';

const SEVERITIES: Record<NonNullable<Allergy['severity']>, string> = {
  mild: 'Mild',
  moderate: 'Moderate',
  severe: 'Severe',
};

export function AllergyEditor({ patient: { id, allergies }, version }: { patient: PatientBanner; version: number }) {
  const [update, restore] = [useCommand(updateInpatient), useCommand(recordAllergy)];
  const form = useCallForm(recordAllergy, {
    draftName: id,
    defaults: { id, substance: '', reaction: '', severity: '' },
    onSaved: () => toast('The allergy is recorded.'),
  });
  const known = allergies ?? [];

  async function remove(allergy: Allergy) {
    // Removing the only allergy does not say that there is no other.
    const updatedInpatient =
      known.length > 1 ? { allergies: known.filter((each) => each !== allergy) } : { allergies: known, ruledOut: true };
    if (!(await update.run({ patientID: id, updatedInpatient }, { version }))) return;
    offerUndo(`The allergy to ${allergy.substance} is removed.`, () => restore.attempt({ ...allergy, id }));
  }

  return (
    <Section title="Allergies">
      <Failure error={update.error} />
      {known.map((allergy) => (
        <div key={allergy.substance} className="cluster spread">
          {[allergy.substance, allergy.reaction, allergy.severity, allergy.isHighRisk && 'high risk']
            .filter(Boolean)
            .join(' · ')}
          <Button text="Remove" aria-label={`Remove ${allergy.substance}`} onClick={() => void remove(allergy)} />
        </div>
      ))}
      <Form form={form} label="New allergy">
        <div className="field-pair">
          <TextField form={form} name="substance" label="Substance" />
          <TextField form={form} name="reaction" label="Reaction" />
        </div>
        <SelectField form={form} name="severity" label="Severity" options={SEVERITIES} blank="Unknown" />
        <FormButtons form={form} intent="none" text="Add the allergy">
          {!allergies && (
            <Button
              text="No known allergies"
              onClick={() => void update.run({ patientID: id, updatedInpatient: { allergies: [] } }, { version })}
            />
          )}
        </FormButtons>
      </Form>
    </Section>
  );
}
