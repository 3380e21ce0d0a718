import { useWatch } from 'react-hook-form';
import { TEAMS, setPlanSettings } from '#care-plans/contract';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';
import type { PlanProps } from './plan-props';

const ZONES = Object.fromEntries(Intl.supportedValuesOf('timeZone').map((zone) => [zone, zone]));

export function SettingsForm({ patientId: patientInfoID, plan, version, emptyTeams }: PlanProps) {
  const form = useCallForm(setPlanSettings, {
    draftName: patientInfoID,
    defaults: { patientInfoID, ...plan.settings },
    edits: { version },
    together: [['quietFrom', 'quietUntil']],
    onSaved: () => toast('Saved.'),
  });
  const team = useWatch({ control: form.fields.control, name: 'team' });
  return (
    <div className="card narrow">
      <Form form={form} label="Contact and team">
        <div className="field-pair">
          <TextField form={form} name="phone" label="Mobile" hint="With the country code. Messages go here first." />
          <TextField form={form} name="email" label="E-mail" />
          <TextField form={form} name="quietFrom" label="Quiet from" type="time" />
          <TextField form={form} name="quietUntil" label="Quiet until" type="time" />
          <SelectField
            form={form}
            name="team"
            label="Team to alert"
            options={TEAMS}
            hint={emptyTeams.includes(team) ? 'Nobody is in this team.' : undefined}
          />
          <TextField form={form} name="teamPhone" label="Number for the patient to ring" />
        </div>
        <SelectField form={form} name="timeZone" label="Patient's time zone" options={ZONES} />
        <FormButtons form={form} text="Save" />
      </Form>
    </div>
  );
}
