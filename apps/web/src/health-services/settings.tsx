import { EMRS, LABS, PASES, saveServiceSettings, type PatientNumberFormat } from '#health-services/contract';
import { CheckField, NumberField, SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { toast } from '../shared/toast';

export const TIME_ZONES = Object.fromEntries(Intl.supportedValuesOf('timeZone').map((zone) => [zone, zone]));

const FORMATS: Record<PatientNumberFormat, string> = {
  anythingGoes: 'Anything',
  letterFollowedBySevenNumbers: 'A letter and 7 digits',
  sevenNumbers: '7 digits',
  threeToEightNumbers: '2 to 8 digits',
  eightNumbers: '8 digits',
};

function SettingsForm() {
  const { name, timeZone, patientNumberFormat, colour, supportEmail, idleLockMinutes, ...service } =
    useMe().healthService;
  const form = useCallForm(saveServiceSettings, {
    draftName: '',
    defaults: {
      name,
      timeZone,
      patientNumberFormat,
      assigningAuthorities: service.assigningAuthorities ?? null,
      colour,
      supportEmail,
      idleLockMinutes,
      approveOwnDrafts: service.approveOwnDrafts,
      ...service.systems,
      ...service.midApproverLimits,
    },
    edits: { version: service.version },
    onSaved: () => toast('The settings are saved.'),
  });
  return (
    <Form form={form} label="Health service settings">
      <TextField form={form} name="name" label="Name" />
      <div className="field-pair">
        <TextField form={form} name="supportEmail" label="Support e-mail address" />
        <TextField form={form} name="colour" label="Colour" hint="Such as #0b5566. It marks the top of each page." />
        <SelectField
          form={form}
          name="timeZone"
          label="Time zone"
          options={TIME_ZONES}
          hint="Choose this before the first upload: it decides how times are read."
        />
        <SelectField
          form={form}
          name="patientNumberFormat"
          label="Patient numbers"
          options={FORMATS}
          hint="Choose this before the first upload: it decides how numbers are matched."
        />
        <TextField
          form={form}
          name="assigningAuthorities"
          label="Assigning authorities"
          hint="Whose patient numbers your feeds use, as in PID-3 or a FHIR system, parted by commas. Others are held."
        />
        <SelectField form={form} name="emr" label="EMR" options={EMRS} />
        <SelectField form={form} name="lab" label="Laboratory system" options={LABS} />
        <SelectField form={form} name="pas" label="PAS" options={PASES} />
        <NumberField form={form} name="idleLockMinutes" label="Lock after idle minutes" hint="0 never locks." />
      </div>
      <CheckField
        form={form}
        name="approveOwnDrafts"
        label="Publishers may approve pathways and toolkits that they wrote"
      />
      <h2>The most that a mid-level approver may approve</h2>
      <div className="field-pair">
        <NumberField form={form} name="maxCostDollars" label="Cost in dollars" />
        <NumberField form={form} name="maxDurationDays" label="Duration in days" />
      </div>
      <FormButtons form={form} text="Save the settings" />
    </Form>
  );
}

export function Settings() {
  return (
    <div className="card narrow">
      <SettingsForm />
    </div>
  );
}
