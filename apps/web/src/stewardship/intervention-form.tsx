import { useState } from 'react';
import { PROGRAMMES, REASONS, recordIntervention } from '#stewardship/contract';
import type { Flag, ListRow, ProgrammeClass } from '#stewardship/contract';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';
import { drugFor, useAdvice } from './use-advice';

interface Props {
  row: ListRow;
  drugClass: ProgrammeClass;
  /** What the form is filled in from. */
  flag?: Flag;
  onClose?: () => void;
}

export function InterventionForm(props: Props) {
  const { row, drugClass, flag, onClose } = props;
  const { id, courses } = row;
  const suggested = drugFor(row, flag);
  const [drug, setDrug] = useState(suggested);
  const { input, hints, prescribers } = useAdvice(row, drugClass, flag, drug);
  const form = useCallForm(recordIntervention, {
    draftName: `${drugClass} ${id} ${flag?.key ?? ''}`,
    defaults: input,
    onSaved() {
      toast('The intervention is recorded.');
      onClose?.();
    },
    onCancel: onClose,
  });
  // Advice that is half written must not move to a drug that is charted meanwhile.
  if (drug !== suggested && !form.draft?.hasChanges) setDrug(suggested);

  const drugs = Object.fromEntries(courses.map((course) => [course.drug, course.drug]));
  const reasons = Object.fromEntries(PROGRAMMES[drugClass].reasons.map((reason) => [reason, REASONS[reason]]));
  const people = Object.fromEntries(prescribers.map((person) => [person.id, person.name]));
  const chosenHint = hints[String(form.fields.watch('hintID'))];

  return (
    <Form form={form} label="Record an intervention">
      <SelectField form={form} name="drug" label="About" options={drugs} blank="The treatment as a whole" />
      <SelectField form={form} name="reason" label="Recommendation" options={reasons} blank="Choose a recommendation" />
      <SelectField
        form={form}
        name="hintID"
        label="Hint for the prescriber"
        options={hints}
        blank="None"
        hint={chosenHint}
      />
      <SelectField form={form} name="prescriberId" label="Send a notice to" options={people} blank="Nobody" />
      <TextField form={form} name="note" label="Note" lines={2} />
      <FormButtons form={form} text="Record the intervention" />
    </Form>
  );
}
