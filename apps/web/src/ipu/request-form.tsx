import { Callout } from '@blueprintjs/core';
import { useWatch } from 'react-hook-form';
import { Link, useNavigate } from 'react-router';
import { requestIpu } from '#ipu/contract';
import { PatientCheck } from '../patients/patient-check';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { LinkedPatient } from '../shared/patient/linked-patient';
import { toast } from '../shared/toast';
import { useAddress } from '../shared/use-address';
import { RequestFields } from './request-fields';

export const RequestForm = () => <LinkedPatient>{(number) => <Request linked={number} />}</LinkedPatient>;

function Request({ linked }: { linked: string }) {
  const navigate = useNavigate();
  const drug = useAddress().get('drug') ?? '';
  const form = useCallForm(requestIpu, {
    draftName: `new ${linked} ${drug}`,
    defaults: {
      patientNumber: linked,
      drug,
      dose: '',
      indication: '',
      reasons: '',
      durationUnits: 'days',
      costDollars: null,
      urgent: false,
    },
    onSaved({ id }) {
      toast('Your request is with the approvers. You can attach files to it now.');
      void navigate(`/IPUManagementDash?tab=mine&row=${id}`);
    },
  });
  const patientNumber = useWatch({ control: form.fields.control, name: 'patientNumber' });

  return (
    <div className="card stack narrow">
      <Callout intent="warning">In sepsis, do not delay the first dose while you wait for an approval.</Callout>
      <Form form={form} label="IPU request">
        <TextField form={form} name="patientNumber" label="Patient number" hint="An outpatient needs no admission." />
        <PatientCheck
          typed={patientNumber}
          onChoose={(number) => form.fields.setValue('patientNumber', number, { shouldValidate: true })}
        />
        <RequestFields form={form} />
        <div className="cluster spread">
          <FormButtons form={form} text="Send the request" />
          <Link to="/IPUManagementDash">Back to the IPU Manager</Link>
        </div>
      </Form>
    </div>
  );
}
