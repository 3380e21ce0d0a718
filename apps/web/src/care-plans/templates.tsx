import { Button } from '@blueprintjs/core';
import { useWatch } from 'react-hook-form';
import { applyCareTemplate, listCareTemplates, retireCareTemplate, saveCareTemplate } from '#care-plans/contract';
import { textsIn, withoutIdentity } from '#care-plans/domain';
import { dayOf } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useTime } from '../shared/time';
import { offerUndo, toast } from '../shared/toast';
import type { PlanProps } from './plan-props';

export function Templates({ patientId: patientInfoID, patient, plan }: PlanProps) {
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

  const texts = plan.points.filter(({ type }) => type !== 'esaDose').flatMap(textsIn);
  const reworded = texts
    .map((text) => withoutIdentity(text, patient, plan.settings))
    .filter((text) => !texts.includes(text));

  async function retireChosen(id: string) {
    if (!(await retire.run({ id }))) return;
    apply.fields.setValue('templateId', '');
    offerUndo('The template is retired.', () => retire.attempt({ id, retired: false }));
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
        <FormButtons form={apply} text="Add its care points" disabled={!chosen}>
          {chosen && !chosen.isStarter && (
            <Button variant="minimal" text="Retire it" onClick={() => void retireChosen(chosen.id)} />
          )}
        </FormButtons>
      </Form>
      {plan.points.length > 0 && (
        <Form form={save} label="Save as a template">
          <TextField
            form={save}
            name="name"
            label="Save this plan under the name"
            hint="ESA doses are left out, as are this patient's name, number, contacts and date of birth. Take out anything else that is personal."
          />
          {reworded.length > 0 && <p className="muted">It will read: {reworded.join(' · ')}</p>}
          <FormButtons form={save} intent="none" text="Save as a template" />
        </Form>
      )}
    </section>
  );
}
