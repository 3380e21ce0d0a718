import { useWatch, type FieldValues } from 'react-hook-form';
import { ADULT_YEARS, sex } from '#calculators/domain';
import { subject, type DosedDrug, type ModelChoice } from '#vancomycin/contract';
import { MODELS, modelsFor, modelsOf } from '#vancomycin/domain';
import { currentValues, type ChartValues } from '../calculators/chart-values';
import type { Worksheet } from '../calculators/use-worksheet';
import { FromChart } from '../calculators/worksheet-parts';
import { CheckField, NumberField, SelectField } from '../shared/form/fields';

const LABELS: Record<string, string> = {
  ageYears: 'Age',
  sex: 'Sex',
  weightKg: 'Weight',
  heightCm: 'Height',
  gestationWeeks: 'Gestation',
  haemodialysis: 'Haemodialysis',
  creatinineUmolL: 'Creatinine',
  doses: 'Dose',
  levels: 'Level',
  creatinines: 'Creatinine',
  model: 'Model',
  mic: 'MIC',
  pfRatioMmHg: 'PaO₂/FiO₂',
  at: 'time',
  infusionH: 'infusion',
};

/** `doses.2.at` is "Dose 3 time". */
export const labelOf = (path: string) =>
  path
    .split('.')
    .map((part) => (/^\d+$/.test(part) ? Number(part) + 1 : LABELS[part]))
    .filter(Boolean)
    .join(' ');

export const formatModel = (model: ModelChoice) => (model === 'average' ? 'Fit-weighted average' : MODELS[model].title);

export const patientFrom = (charted: ChartValues): FieldValues => ({
  ageYears: null,
  sex: '',
  weightKg: null,
  heightCm: null,
  gestationWeeks: null,
  haemodialysis: false,
  haematologicalMalignancy: false,
  enzymaticCreatinine: false,
  ...currentValues(charted, ['ageYears', 'sex', 'weightKg', 'heightCm', 'gestationWeeks', 'haemodialysis']),
});

/** A blank model is the health service's choice for an adult whom it suits, and otherwise the average. */
export function withModel(values: FieldValues, adultModel: ModelChoice): FieldValues {
  const patient = subject.safeParse(values.patient).data;
  const suits =
    adultModel !== 'average' && patient && patient.ageYears >= ADULT_YEARS && MODELS[adultModel].suits(patient);
  return values.model ? values : { ...values, model: suits ? adultModel : 'average' };
}

export function PatientFields({
  form,
  charted,
  drug = 'vancomycin',
  adultModel,
}: {
  form: Worksheet;
  charted: ChartValues;
  drug?: DosedDrug;
  adultModel: ModelChoice;
}) {
  const isVancomycin = drug === 'vancomycin';
  const patient = useWatch({ control: form.fields.control, name: 'patient' }) as FieldValues;
  const checked = subject.safeParse(patient).data;
  const isBaby = typeof patient.ageYears === 'number' && patient.ageYears < 1;
  const models: ModelChoice[] = ['average', ...(checked ? modelsFor(checked, drug) : modelsOf(drug))];
  const usual = withModel({ patient }, adultModel).model as ModelChoice;
  const measure = (name: string, label: string, hint?: string) => (
    <div>
      <NumberField form={form} name={`patient.${name}`} label={label} hint={hint} />
      <FromChart form={form} name={`patient.${name}`} charted={charted[name]} />
    </div>
  );

  return (
    <>
      {measure(
        'ageYears',
        'Age (years)',
        isBaby ? `${Math.round(Number(patient.ageYears) * 365.25)} days. A week is 0.019.` : undefined,
      )}
      <SelectField form={form} name="patient.sex" label="Sex" options={sex.options} blank="Choose" />
      {measure('weightKg', 'Actual weight (kg)')}
      {measure('heightCm', 'Height (cm)')}
      {isBaby && measure('gestationWeeks', 'Gestation at birth (weeks)')}
      {isVancomycin && <NumberField form={form} name="mic" label="MIC (mg/L)" />}
      {drug === 'amikacin' && measure('pfRatioMmHg', 'PaO₂/FiO₂ (mmHg, optional)')}
      <div className="wide">
        <CheckField form={form} name="patient.haemodialysis" label="On haemodialysis" />
        {isVancomycin && (
          <CheckField form={form} name="patient.haematologicalMalignancy" label="Haematological malignancy" />
        )}
        {isBaby && drug === 'gentamicin' && <CheckField form={form} name="patient.onDopamine" label="On dopamine" />}
        {isBaby && isVancomycin && (
          <CheckField form={form} name="patient.enzymaticCreatinine" label="Creatinine is enzymatic, not Jaffe" />
        )}
      </div>
      <div className="wide">
        <SelectField
          form={form}
          name="model"
          label="Model"
          blank={`The usual: ${formatModel(usual)}`}
          options={Object.fromEntries(models.map((model) => [model, formatModel(model)]))}
        />
      </div>
    </>
  );
}
