import type { DrugClass } from '#formulary/contract';
import { PROGRAMMES, REASONS, recordIntervention, type ListRow } from '#stewardship/contract';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, SubmitButton } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';

export function InterventionForm({ row: { id, courses }, drugClass }: { row: ListRow; drugClass: DrugClass }) {
  const form = useCallForm(recordIntervention, {
    draftName: `${drugClass} ${id}`,
    defaults: { patientId: id, drugClass, drug: courses.length === 1 ? courses[0]?.drug : '', note: '' },
    onSaved: () => toast('The intervention is recorded.'),
  });
  const drugs = Object.fromEntries(courses.map(({ drug }) => [drug, drug]));
  const reasons = Object.fromEntries(PROGRAMMES[drugClass].reasons.map((reason) => [reason, REASONS[reason]]));

  return (
    <Form form={form} label="Record an intervention">
      <SelectField form={form} name="drug" label="About" options={drugs} blank="The treatment as a whole" />
      <SelectField form={form} name="reason" label="Recommendation" options={reasons} blank="Choose a recommendation" />
      <TextField form={form} name="note" label="Note" lines={2} />
      <div>
        <SubmitButton form={form} text="Record the intervention" />
      </div>
    </Form>
  );
}
