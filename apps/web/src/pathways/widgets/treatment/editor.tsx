import { Button } from '@blueprintjs/core';
import { plural } from '#kernel';
import { DOSE_FREQUENCIES, DOSE_ROUTES, DOSE_UNITS, DOSING_WEIGHTS, doseLineOf } from '#pathways/contract';
import { NumberField, TextField } from '../../../shared/form/fields';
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
