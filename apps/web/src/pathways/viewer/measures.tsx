import { useEffect } from 'react';
import { heightCm, schemaOf, sex, unlikely, weightKg } from '#calculators/domain';
import type { Dosed } from '#pathways/domain';
import '../../calculators/calculators.css';
import { currentValues, type ChartValues } from '../../calculators/chart-values';
import { FieldControl, blanksFor } from '../../calculators/field-control';
import { useWorksheet } from '../../calculators/use-worksheet';
import { FromChart, Warnings } from '../../calculators/worksheet-parts';

const FIELDS = { weightKg, heightCm, sex };
const SCHEMA = schemaOf(FIELDS);

interface Props {
  charted: ChartValues;
  needsIdeal: boolean;
  onChange: (measured: Dosed) => void;
}

/** What doses by weight are worked from. A value that is impossible, or old and unconfirmed, counts as missing. */
export function Measures({ charted, needsIdeal, onChange }: Props) {
  const { form, values } = useWorksheet(SCHEMA, {
    ...blanksFor(FIELDS),
    ...currentValues(charted, Object.keys(FIELDS)),
  });
  const kg = SCHEMA.shape.weightKg.safeParse(values.weightKg).data;
  const cm = SCHEMA.shape.heightCm.safeParse(values.heightCm).data;
  const formulaSex = SCHEMA.shape.sex.safeParse(values.sex).data;
  useEffect(() => onChange({ weightKg: kg, heightCm: cm, sex: formulaSex }), [onChange, kg, cm, formulaSex]);

  const ageYears = charted.ageYears && Number(charted.ageYears.value);
  return (
    <div className="stack tight">
      <div className="worksheet-fields">
        {Object.entries(needsIdeal ? FIELDS : { weightKg }).map(([name, field]) => (
          <div key={name}>
            <FieldControl {...{ form, name, field }} />
            <FromChart form={form} name={name} charted={charted[name]} />
          </div>
        ))}
      </div>
      <Warnings warnings={unlikely({ ageYears, weightKg: kg, heightCm: cm })} />
    </div>
  );
}
