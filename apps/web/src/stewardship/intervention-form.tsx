import { useState } from 'react';
import {
  PROGRAMMES,
  REASONS,
  getStewardshipSettings,
  listPrescribers,
  recordIntervention,
} from '#stewardship/contract';
import type { Flag, Hint, ListRow, ProgrammeClass } from '#stewardship/contract';
import { useCall } from '../shared/api/use-call';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';

interface Props {
  row: ListRow;
  drugClass: ProgrammeClass;
  /** What the form is filled in from. */
  flag?: Flag;
  onClose?: () => void;
}

const hintChoices = (hints: Hint[], { drugClass, flag }: Props) =>
  Object.fromEntries(
    hints
      .filter((hint) => !hint.isRetired && (hint.drugClass === drugClass || hint.hintID === flag?.hintID))
      .map(({ hintID, hintDescription }) => [hintID, hintDescription]),
  );

export function InterventionForm(props: Props) {
  const { row, drugClass, flag, onClose } = props;
  const { id, courses } = row;
  const suggested = flag?.drug ?? (courses.length === 1 ? courses[0]?.drug : '');
  const [drug, setDrug] = useState(suggested);
  const hints = hintChoices(useCall(getStewardshipSettings, {}).data?.hints ?? [], props);
  const prescribers = useCall(listPrescribers, {}).data?.prescribers ?? [];

  // A name that two accounts share is left for the user.
  const written = courses
    .find((course) => course.drug === drug)
    ?.orders.at(-1)
    ?.prescriber?.toLowerCase();
  const [match, namesake] = prescribers.filter(({ name }) => name.toLowerCase() === written);
  const form = useCallForm(recordIntervention, {
    draftName: `${drugClass} ${id} ${flag?.key ?? ''}`,
    defaults: {
      ...{ patientId: id, drugClass, drug, note: '' },
      ...{ reason: flag?.reason, rule: flag?.rule, evidence: flag?.evidence, flagKey: flag?.key },
      hintID: flag?.hintID && flag.hintID in hints ? flag.hintID : undefined,
      prescriberId: flag && !namesake ? match?.id : undefined,
    },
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
