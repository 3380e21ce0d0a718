import { Callout } from '@blueprintjs/core';
import { useWatch } from 'react-hook-form';
import { Link, useNavigate } from 'react-router';
import { IPU_TYPES, requestIpu } from '#ipu/contract';
import { PatientCheck } from '../patients/patient-check';
import { CheckField, NumberField, SelectField, TextField } from '../shared/form/fields';
import { Form, SubmitButton } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';

export function RequestForm() {
  const navigate = useNavigate();
  const form = useCallForm(requestIpu, {
    draftName: 'new',
    defaults: {
      patientNumber: '',
      drug: '',
      dose: '',
      indication: '',
      reasons: '',
      durationUnits: 'days',
      costDollars: null,
      urgent: false,
    },
    onSaved({ id }) {
      toast('Your request is with the approvers.');
      void navigate(`/IPUManagementDash?tab=mine&row=${id}`);
    },
  });
  const patientNumber = useWatch({ control: form.fields.control, name: 'patientNumber' });

  return (
    <div className="card stack narrow">
      <Callout intent="warning">In sepsis, do not delay the first dose while you wait for an approval.</Callout>
      <Form form={form} label="IPU request">
        <TextField form={form} name="patientNumber" label="Patient number" />
        <PatientCheck
          typed={patientNumber}
          onChoose={(number) => form.fields.setValue('patientNumber', number, { shouldValidate: true })}
        />
        <SelectField form={form} name="type" label="Type" options={IPU_TYPES} blank="Choose a type" />
        <TextField form={form} name="drug" label="Medicine" />
        <TextField form={form} name="dose" label="Dose, route and frequency" />
        <TextField form={form} name="indication" label="Indication" />
        <TextField form={form} name="reasons" label="Why no formulary medicine will do" lines={3} />
        <div className="field-pair">
          <NumberField form={form} name="approvalDuration" label="Duration" />
          <SelectField
            form={form}
            name="durationUnits"
            label="Counted in"
            options={{ days: 'Days', weeks: 'Weeks', months: 'Months' }}
          />
        </div>
        <NumberField
          form={form}
          name="costDollars"
          label="Cost in dollars (optional)"
          hint="For the whole duration. Without it, only a full approver can decide."
        />
        <CheckField form={form} name="urgent" label="Urgent: put it at the top of the queue" />
        <div className="cluster spread">
          <SubmitButton form={form} text="Send the request" />
          <Link to="/IPUManagementDash">Back to the IPU Manager</Link>
        </div>
      </Form>
    </div>
  );
}
