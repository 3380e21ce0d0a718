import { useController } from 'react-hook-form';
import { chooseTreatments, getReportSettings } from '#reports/contract';
import { useCall } from '../../shared/api/use-call';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { useMay } from '../../shared/me';
import { Loaded } from '../../shared/states';
import { toast } from '../../shared/toast';
import { GroupChooser } from '../conditions-editor';
import '../../shared/disclosure.css';

export function TreatmentChooser() {
  const settings = useCall(getReportSettings, {});
  if (!useMay(chooseTreatments.access)) return null;
  return (
    <details className="card no-print">
      <summary>Choose the treatments of interest, for the whole health service</summary>
      <Loaded call={settings}>{(saved) => <Choice {...saved} />}</Loaded>
    </details>
  );
}

function Choice({ treatments, version }: { treatments: string[]; version: number }) {
  const form = useCallForm(chooseTreatments, {
    draftName: '',
    defaults: { treatments },
    edits: { version },
    onSaved: () => toast('The treatments are saved.'),
  });
  const { field } = useController({ control: form.fields.control, name: 'treatments' });
  return (
    <Form form={form} label="Treatments of interest">
      <GroupChooser
        legend="Treatments that pathways have reached"
        dataSet="treatments"
        grouping="treatment"
        chosen={field.value}
        onChange={field.onChange}
      />
      <FormButtons form={form} text="Save the treatments" />
    </Form>
  );
}
