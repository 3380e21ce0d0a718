import { Checkbox } from '@blueprintjs/core';
import { useController, type FieldValues, type Path } from 'react-hook-form';
import { JOB_TITLES } from '#identity/contract';
import { keysOf, type Privilege } from '#kernel';
import type { CallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import './accounts.css';

export const JOB_TITLE_OPTIONS = Object.fromEntries(JOB_TITLES.map((title) => [title, title]));

export const PRIVILEGE_LABELS: Record<Privilege, string> = {
  medicalTeam: 'Medical team',
  nursingTeam: 'Nursing team',
  pharmacyTeam: 'Pharmacy team',
  amsTeam: 'AMS team',
  thromboticTeam: 'Thrombotic team',
  opioidTeam: 'Opioid team',
  midIPUApprover: 'Mid-level IPU approver',
  fullIPUApprover: 'Full IPU approver',
  wardListManager: 'Uploads patient data',
  kpiUser: 'Reports',
  pathwayBuilder: 'Pathway builder',
  pathwayPublisher: 'Pathway publisher',
  productTester: 'Tests drafts',
  drugInfoBuilder: 'Drug information builder',
  toolkitBuilder: 'Toolkit builder',
  carePlanBuilder: 'Care plan builder',
  imageAdmin: 'Images',
  pdfAdmin: 'PDFs',
  audioAdmin: 'Audio',
  auditor: 'Auditor',
  admin: 'Administrator',
  superAdmin: 'Super administrator',
};

interface Props<Values extends FieldValues> {
  form: CallForm<Values>;
  name: Path<Values>;
}

/** A field that holds a list, as a box to tick for each of `options`. */
export function ChoicesField<Values extends FieldValues>(
  props: Props<Values> & { label: string; options: Record<string, string>; disabled?: string[] },
) {
  const { field, fieldState } = useController({ control: props.form.fields.control, name: props.name });
  const chosen = field.value as string[];
  const toggle = (option: string) =>
    field.onChange(chosen.includes(option) ? chosen.filter((each) => each !== option) : [...chosen, option]);
  return (
    <fieldset className="choices">
      <legend>{props.label}</legend>
      {keysOf(props.options).map((option) => (
        <Checkbox
          key={option}
          label={props.options[option]}
          checked={chosen.includes(option)}
          disabled={props.disabled?.includes(option)}
          onChange={() => toggle(option)}
        />
      ))}
      {fieldState.error && <p className="field-error">{fieldState.error.message}</p>}
    </fieldset>
  );
}

export function PrivilegesField<Values extends FieldValues>(props: Props<Values>) {
  const disabled = useMe().privileges.includes('superAdmin') ? [] : ['superAdmin'];
  return <ChoicesField {...props} label="Privileges" options={PRIVILEGE_LABELS} disabled={disabled} />;
}
