import { useWatch } from 'react-hook-form';
import { TESTS, admitPatient, dischargePatient, recordResult, type PatientBanner } from '#patients/contract';
import { updateInpatient, updateInpatientDemographics } from '#patients/contract';
import { formatName } from '#patients/domain';
import { NumberField, SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { inWords } from '../shared/form/in-words';
import { useCallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';
import { KnownWards } from './known-wards';
import { PatientCheck } from './patient-check';

const SEXES = { female: 'Female', male: 'Male', other: 'Other' };
const TEST_NAMES = Object.fromEntries(
  Object.entries(TESTS).map(([test, { name, unit }]) => [test, unit ? `${name}, ${unit}` : name]),
);
const BIRTH_HINT = 'Day first. For a neonate, add the time.';

export function AdmitForm({ onOpen }: { onOpen: (patientId: string) => void }) {
  const form = useCallForm(admitPatient, {
    draftName: 'new',
    defaults: { patientNumber: '', ward: '' },
    onSaved: ({ id }) => onOpen(id),
  });
  const typed = useWatch({ control: form.fields.control, name: 'patientNumber' });
  return (
    <Form form={form} label="Admission">
      <TextField form={form} name="patientNumber" label="Patient number" />
      <PatientCheck typed={typed} onChoose={(number) => form.fields.setValue('patientNumber', number)} />
      <div className="field-pair">
        <TextField form={form} name="familyName" label="Family name" />
        <TextField form={form} name="givenName" label="Given name" />
      </div>
      <div className="field-pair">
        <TextField form={form} name="birthDate" label="Birth date" hint={BIRTH_HINT} />
        <SelectField form={form} name="sex" label="Sex" options={SEXES} blank="Not recorded" />
      </div>
      <KnownWards
        onChoose={(site, ward) => {
          form.fields.setValue('site', site);
          form.fields.setValue('ward', ward, { shouldValidate: true });
        }}
      />
      <div className="field-pair">
        <TextField form={form} name="ward" label="Ward" />
        <TextField form={form} name="bed" label="Bed" />
      </div>
      <div className="field-pair">
        <TextField form={form} name="site" label="Site" />
        <TextField form={form} name="admitted" label="Admitted" hint="Blank is now." />
      </div>
      <div className="field-pair">
        <NumberField form={form} name="weightKg" label="Weight, kg" />
        <NumberField form={form} name="heightCm" label="Height, cm" />
      </div>
      <FormButtons form={form} text="Admit" />
    </Form>
  );
}

interface Props {
  patient: PatientBanner;
  version: number;
}

const placeInWords = (placement: PatientBanner['placement']) =>
  placement ? inWords({ site: placement.site, ward: placement.ward, bed: placement.bed }) : 'Not an inpatient';

const saved = () => toast('Saved.');

export function PlaceForm({ patient: { id, placement, weightKg }, version }: Props) {
  const form = useCallForm(updateInpatient, {
    draftName: id,
    defaults: { patientID: id, updatedInpatient: {} },
    decides: { version, restsOn: { Place: placeInWords(placement), 'Weight, kg': inWords(weightKg) } },
    onSaved: saved,
  });
  return (
    <Form form={form} label="Ward, weight and height">
      <KnownWards
        onChoose={(site, ward) => {
          form.fields.setValue('updatedInpatient.site', site);
          form.fields.setValue('updatedInpatient.ward', ward);
        }}
      />
      <div className="field-pair">
        <TextField form={form} name="updatedInpatient.ward" label="New ward" />
        <TextField form={form} name="updatedInpatient.bed" label="New bed" />
      </div>
      <TextField form={form} name="updatedInpatient.site" label="New site" />
      <div className="field-pair">
        <NumberField form={form} name="updatedInpatient.weightKg" label="Weight today, kg" />
        <NumberField form={form} name="updatedInpatient.heightCm" label="Height, cm" />
      </div>
      <FormButtons form={form} text="Save what is filled in" />
    </Form>
  );
}

export function DetailsForm({ patient, version }: Props) {
  const { id, birthDate, sex } = patient;
  const form = useCallForm(updateInpatientDemographics, {
    draftName: id,
    defaults: { patientID: id, updatedInpatient: {} },
    decides: {
      version,
      restsOn: { Name: formatName(patient) ?? '', Birth: inWords({ birthDate, sex }) },
    },
    onSaved: saved,
  });
  return (
    <Form form={form} label="Name and birth">
      <div className="field-pair">
        <TextField form={form} name="updatedInpatient.familyName" label="Family name" />
        <TextField form={form} name="updatedInpatient.givenName" label="Given name" />
      </div>
      <div className="field-pair">
        <TextField form={form} name="updatedInpatient.birthDate" label="Birth date" hint={BIRTH_HINT} />
        <SelectField form={form} name="updatedInpatient.sex" label="Sex" options={SEXES} blank="No change" />
      </div>
      <div className="field-pair">
        <NumberField form={form} name="updatedInpatient.gestationWeeks" label="Gestation, weeks" />
        <NumberField form={form} name="updatedInpatient.gestationExtraDays" label="And days" />
      </div>
      <NumberField form={form} name="updatedInpatient.birthWeightKg" label="Birth weight, kg" />
      <FormButtons form={form} text="Save what is filled in" />
    </Form>
  );
}

export function DeathForm({ patient: { id, placement }, version }: Props) {
  const form = useCallForm(dischargePatient, {
    draftName: id,
    defaults: { id, died: true },
    decides: { version, restsOn: { Place: placeInWords(placement) } },
    onSaved: saved,
  });
  return (
    <Form form={form} label="Death">
      <p>This ends the stay and its orders. It can be undone here.</p>
      <TextField
        form={form}
        name="at"
        label="Time of death"
        hint="Day first. Blank is now, or the discharge if there is one."
      />
      <FormButtons form={form} text="Record the death" />
    </Form>
  );
}

export function ResultForm({ id }: { id: string }) {
  const form = useCallForm(recordResult, {
    draftName: id,
    defaults: { id, test: 'creatinine', amount: '' },
    onSaved: saved,
  });
  return (
    <Form form={form} label="Result">
      <SelectField form={form} name="test" label="Test" options={TEST_NAMES} />
      <div className="field-pair">
        <TextField form={form} name="amount" label="Value" />
        <TextField form={form} name="taken" label="Taken" hint="Day first. Blank is now." />
      </div>
      <FormButtons form={form} text="Save the result" />
    </Form>
  );
}
