import { DOSE_UNITS, NEONATE_CATEGORIES, enterNeonateDose, type NeonateLine } from '#calculators/contract';
import { entryOf } from '#calculators/domain';
import { NumberField, SelectField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { toast } from '../../shared/toast';

const BLANK = {
  drugID: '',
  drugName: '',
  route: 'IV',
  perWhat: 'kg',
  lowEndCutoff: 0,
  highEndCutoff: 9999,
  revision: 0,
} as const;

const BANDS = [
  ['lowEndCutoff', 'From weight (kg)'],
  ['highEndCutoff', 'Under weight (kg)'],
  ['gestationFromWeeks', 'From gestation (weeks)'],
  ['gestationToWeeks', 'To gestation (weeks)'],
  ['ageFromDays', 'From age (days)'],
  ['ageToDays', 'To age (days)'],
] as const;

const DOSE = [
  'lowerDoseOption',
  'upperDoseOption',
  'doseUnit',
  'perWhat',
  'maxDose',
  'concentration',
  'route',
  'interval',
];

export function LineForm({
  line,
  onSaved,
  onCancel,
}: {
  line?: NeonateLine;
  onSaved: (drugID: string) => void;
  onCancel?: () => void;
}) {
  const form = useCallForm(enterNeonateDose, {
    draftName: line?.drugID ?? '',
    defaults: line ? { ...entryOf(line), revision: line.revision } : BLANK,
    edits: line && {},
    together: [DOSE],
    onCancel,
    onSaved(_, { drugID }) {
      toast('Saved. A changed line needs two sign-offs before it is used.');
      onSaved(drugID.trim().toLowerCase());
    },
  });
  return (
    <Form form={form} label="Dose line">
      {!line && (
        <TextField form={form} name="drugID" label="Short name" hint="Names this line in imports, such as atropine." />
      )}
      <TextField form={form} name="drugName" label="Drug" />
      <SelectField form={form} name="category" label="Category" options={NEONATE_CATEGORIES} blank="Choose" />
      <div className="field-pair">
        <NumberField form={form} name="lowerDoseOption" label="Dose" />
        <NumberField form={form} name="upperDoseOption" label="Upper dose, if a range" />
        <SelectField form={form} name="doseUnit" label="Unit" options={DOSE_UNITS} blank="Choose" />
        <SelectField form={form} name="perWhat" label="For each" options={{ kg: 'kg', dose: 'dose' }} />
        <NumberField form={form} name="maxDose" label="Maximum single dose" />
        <NumberField form={form} name="concentration" label="Dose units a mL, as given" />
        <TextField form={form} name="route" label="Route" />
        <TextField form={form} name="interval" label="Interval" />
      </div>
      <TextField form={form} name="prepInstructions" label="Dilution" lines={2} />
      <TextField form={form} name="doseDescription" label="Note, such as the indication" />
      <TextField form={form} name="source" label="Source" lines={2} />
      <div className="field-pair">
        {BANDS.map(([name, label]) => (
          <NumberField key={name} form={form} name={name} label={label} />
        ))}
      </div>
      <FormButtons form={form} text="Save as a draft" />
    </Form>
  );
}
