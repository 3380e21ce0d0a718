import { Button } from '@blueprintjs/core';
import { useWatch } from 'react-hook-form';
import { applyCareTemplate, listCareTemplates, retireCareTemplate, saveCareTemplate } from '#care-plans/contract';
import { dayOf } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons, SubmitButton } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import type { PlanProps } from './plan-props';

export function Templates({ patientId: patientInfoID, plan }: PlanProps) {
  const { data, error } = useCall(listCareTemplates, {});
  const retire = useCommand(retireCareTemplate);
  const apply = useCallForm(applyCareTemplate, {
    draftName: patientInfoID,
    defaults: { patientInfoID, templateId: '', startsOn: dayOf(useTime().now, plan.settings.timeZone) },
    onSaved: () => toast('Added. Check each care point for this patient.'),
  });
  const save = useCallForm(saveCareTemplate, {
    draftName: patientInfoID,
    defaults: { patientInfoID, name: '' },
    onSaved: () => toast('Saved as a template.'),
  });
  const templateId = useWatch({ control: apply.fields.control, name: 'templateId' });
  const chosen = data?.templates.find(({ id }) => id === templateId);

  async function retireChosen(id: string) {
    if (await retire.run({ id })) apply.fields.setValue('templateId', '');
  }

  return (
    <section className="card stack" aria-label="Templates">
      <h2>Templates</h2>
      <Failure error={error ?? retire.error} />
      <Form form={apply} label="Use a template">
        <SelectField
          form={apply}
          name="templateId"
          label="Template"
          blank="Choose"
          options={Object.fromEntries(data?.templates.map(({ id, name }) => [id, name]) ?? [])}
          hint={
            chosen &&
            `${chosen.points.map(({ title }) => title).join('; ')}.${chosen.isStarter ? ' A model-written starter: check it.' : ''}`
          }
        />
        <TextField form={apply} name="startsOn" label="Starts on" type="date" />
        <div className="cluster">
          <SubmitButton form={apply} text="Add its care points" disabled={!chosen} />
          {chosen && !chosen.isStarter && (
            <Button variant="minimal" text="Retire it" onClick={() => void retireChosen(chosen.id)} />
          )}
        </div>
      </Form>
      {plan.points.length > 0 && (
        <Form form={save} label="Save as a template">
          <TextField
            form={save}
            name="name"
            label="Save this plan under the name"
            hint="Titles and instructions are copied, so take this patient's details out first. ESA doses are left out."
          />
          <FormButtons form={save} intent="none" text="Save as a template" />
        </Form>
      )}
    </section>
  );
}
