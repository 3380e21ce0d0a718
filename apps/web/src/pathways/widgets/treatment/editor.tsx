import { Button } from '@blueprintjs/core';
import { useWatch } from 'react-hook-form';
import { plural } from '#kernel';
import {
  DOSE_FREQUENCIES,
  DOSE_ROUTES,
  DOSE_UNITS,
  DOSING_WEIGHTS,
  MAX_KIDNEY_BANDS,
  doseLineOf,
} from '#pathways/contract';
import { CheckField, NumberField, TextField } from '../../../shared/form/fields';
import { useRows } from '../../../shared/form/use-rows';
import { editorOf, type EditorProps } from '../../builder/building';
import { DrugField, PickField, Removable } from '../../builder/fields';
import { SHADES } from './shades';

const LINES = 'treatmentSettings.lines';
const asTheyAre = (values: readonly string[]) => values.map((value) => [value, value] as const);
const BASES = [
  [null, 'A fixed dose'] as const,
  ...Object.entries(DOSING_WEIGHTS).map(([value, words]) => [value, `Per kg of ${words}`] as const),
];
const DURATIONS = [
  [null, 'Not set'] as const,
  ...Array.from({ length: 14 }, (_, index) => [index + 1, plural(index + 1, 'day')] as const),
];

function KidneyBands({ form, name }: Pick<EditorProps<'Treatment'>, 'form'> & { name: string }) {
  // Not a field array, which would give an empty list to every line that has none, and so change it.
  const bands = (useWatch({ control: form.fields.control, name }) as unknown[] | undefined) ?? [];
  const set = (next: unknown[]) => form.fields.setValue(name, next, { shouldDirty: true, shouldValidate: true });
  return (
    <div className="stack tight kidney-bands">
      {bands.map((_, index) => {
        const at = (field: string) => ({ form, name: `${name}.${index}.${field}` });
        return (
          <Removable
            key={`${index} ${bands.length}`}
            label={`Poor kidneys ${index + 1}`}
            onRemove={() => set(bands.toSpliced(index, 1))}
          >
            <NumberField {...at('underMlMin')} label="Under (mL/min)" />
            <NumberField {...at('dose')} label="Adjusted dose" />
            <PickField {...at('frequency')} label="Adjusted frequency" options={asTheyAre(DOSE_FREQUENCIES)} />
          </Removable>
        );
      })}
      <Button
        size="small"
        text="Add a dose for poor kidneys"
        disabled={bands.length >= MAX_KIDNEY_BANDS}
        onClick={() => set([...bands, { underMlMin: 30, dose: null, frequency: '24-hourly' }])}
      />
    </div>
  );
}

function TreatmentEditor({ form, widget }: EditorProps<'Treatment'>) {
  const { fields, append, remove } = useRows(form.fields.control, LINES);
  return (
    <>
      {fields.map(({ id }, index) => {
        const at = (name: string) => ({ form, name: `${LINES}.${index}.${name}` });
        return (
          <Removable key={id} label={`Medicine ${index + 1}`} onRemove={() => remove(index)}>
            <DrugField {...at('drug')} label="Drug" />
            <PickField {...at('route')} label="Route" options={asTheyAre(Object.keys(DOSE_ROUTES))} />
            <NumberField {...at('dose')} label="Dose" />
            <PickField {...at('unit')} label="Unit" options={Object.entries(DOSE_UNITS)} />
            <PickField {...at('frequency')} label="Frequency" options={asTheyAre(DOSE_FREQUENCIES)} />
            <PickField {...at('durationDays')} label="Duration" options={DURATIONS} />
            <PickField {...at('perKgOf')} label="Worked out as" options={BASES} />
            {widget.treatmentSettings.lines[index]?.perKgOf && (
              <NumberField {...at('maxDose')} label="Cap on one dose" />
            )}
            <NumberField {...at('minClearance')} label="Withhold below (mL/min)" />
            <KidneyBands form={form} name={`${LINES}.${index}.forKidneys`} />
            {Boolean(widget.treatmentSettings.lines[index]?.forKidneys?.length) && (
              <CheckField {...at('isFirstDoseFull')} label="The first dose is never reduced" />
            )}
          </Removable>
        );
      })}
      <div>
        <Button text="Add a drug to give with it" onClick={() => append(doseLineOf())} />
      </div>
      <TextField form={form} name="treatmentSettings.source" label="Source of the doses" />
      <PickField
        form={form}
        name="treatmentSettings.doseOption"
        label="Shade"
        options={SHADES.map(({ label }, index) => [index, label] as const)}
      />
    </>
  );
}

export const editor = editorOf('Treatment', TreatmentEditor);
