import type { FieldValues, Path } from 'react-hook-form';
import { IPU_TYPES } from '#ipu/contract';
import { CheckField, NumberField, SelectField, TextField } from '../shared/form/fields';
import type { CallForm } from '../shared/form/use-call-form';

const UNITS = { days: 'Days', weeks: 'Weeks', months: 'Months' };

export function DurationFields<Values extends FieldValues>({ form, label }: { form: CallForm<Values>; label: string }) {
  return (
    <div className="field-pair">
      <NumberField form={form} name={'approvalDuration' as Path<Values>} label={label} />
      <SelectField form={form} name={'durationUnits' as Path<Values>} label="Counted in" options={UNITS} />
    </div>
  );
}

/** The fields that a new request and a changed one share. */
export function RequestFields<Values extends FieldValues>({ form }: { form: CallForm<Values> }) {
  const field = (name: string, label: string) => ({ form, name: name as Path<Values>, label });
  return (
    <>
      <SelectField {...field('type', 'Type')} options={IPU_TYPES} blank="Choose a type" />
      <TextField {...field('drug', 'Medicine')} />
      <TextField {...field('dose', 'Dose, route and frequency')} />
      <TextField {...field('indication', 'Indication')} />
      <TextField {...field('reasons', 'Why no formulary medicine will do')} lines={3} />
      <TextField {...field('earlierTherapy', 'Earlier therapy (optional)')} lines={2} />
      <TextField {...field('monitoring', 'Monitoring (optional)')} />
      <TextField
        {...field('endPoint', 'End point (optional)')}
        hint="What will show that it has worked, or should stop."
      />
      <DurationFields form={form} label="Duration" />
      <NumberField
        {...field('costDollars', 'Cost in dollars (optional)')}
        hint="For the whole time. Without it, only a full approver can decide."
      />
      <CheckField {...field('urgent', 'Urgent: text whoever is on call')} />
    </>
  );
}
