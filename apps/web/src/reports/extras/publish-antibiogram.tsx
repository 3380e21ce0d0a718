import { publishAntibiogram, type Report } from '#reports/contract';
import { formatPeriod } from '#reports/domain';
import { SelectField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { toast } from '../../shared/toast';
import '../../shared/disclosure.css';

const SLOTS = { antibiogram1: 'First in the menu', antibiogram2: 'Second in the menu' };

export function PublishAntibiogram({ report }: { report: Report }) {
  const { from, to, filters } = report;
  const form = useCallForm(publishAntibiogram, {
    draftName: '',
    defaults: { ...filters, from, to, slot: 'antibiogram1', title: `Antibiogram, ${formatPeriod(report)}` },
    decides: { restsOn: {} },
    onSaved: () => toast("It is in the landing page's Antibiograms menu."),
  });
  if (!form.allowed) return null;
  return (
    <details className="card no-print">
      <summary>Publish this antibiogram</summary>
      <div className="narrow">
        <Form form={form} label="Publish the antibiogram">
          <p>
            Its PDF goes on the landing page, where anyone can read it, in place of whatever is there. Withheld cells
            are left out.
          </p>
          <TextField form={form} name="title" label="Title" />
          <SelectField form={form} name="slot" label="Place" options={SLOTS} />
          <FormButtons form={form} text="Publish" />
        </Form>
      </div>
    </details>
  );
}
