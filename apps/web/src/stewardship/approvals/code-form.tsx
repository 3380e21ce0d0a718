import { Callout } from '@blueprintjs/core';
import { addExternalCode, requestApproval, takeEmergencyCode } from '#stewardship/contract';
import { PatientCheck } from '../../patients/patient-check';
import { NumberField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';

import '../stewardship.css';
import type { JustIssued } from './issued';

/** The external code's input holds the fields of all three. */
const CALLS = { request: requestApproval, emergency: takeEmergencyCode, external: addExternalCode };

interface Props {
  kind: keyof typeof CALLS;
  button: string;
  /** From a list, which knows the patient. */
  known?: { patientNumber: string; drug?: string; route?: string; indication?: string };
  /** From a link. Either can be changed. */
  patientNumber?: string;
  drug?: string;
  onIssued: (issued: JustIssued) => void;
  onCancel?: () => void;
}

export function SepsisNotice() {
  return <Callout intent="warning">In sepsis, do not delay the first dose for an approval.</Callout>;
}

export function CodeForm({ kind, button, known, patientNumber = '', drug = '', onIssued, onCancel }: Props) {
  const form = useCallForm(CALLS[kind] as typeof addExternalCode, {
    draftName: `${known?.patientNumber ?? patientNumber} ${known?.drug ?? drug}`,
    defaults: {
      patientNumber,
      drug,
      route: '',
      indication: '',
      approver: '',
      reference: '',
      days: 3,
      ...known,
    },
    onSaved: (issued, asked) => onIssued({ ...issued, patientNumber: asked.patientNumber, drug: asked.drug }),
    onCancel,
  });
  return (
    <Form form={form} label={button}>
      {!known && (
        <>
          <TextField form={form} name="patientNumber" label="Patient number" />
          <PatientCheck
            typed={form.fields.watch('patientNumber')}
            onChoose={(number) => form.fields.setValue('patientNumber', number, { shouldValidate: true })}
          />
        </>
      )}
      <TextField form={form} name="drug" label="Antimicrobial" />
      <TextField form={form} name="route" label="Route" hint="Blank allows any route" />
      <TextField form={form} name="indication" label="Indication" />
      {kind !== 'emergency' && <NumberField form={form} name="days" label="Duration in days" />}
      {kind === 'external' && (
        <>
          <TextField form={form} name="approver" label="Who approved it" />
          <TextField form={form} name="reference" label="The code that they gave" hint="If they gave one" />
        </>
      )}
      <FormButtons form={form} text={button} />
    </Form>
  );
}
