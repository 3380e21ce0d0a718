import { ageYears, creatinineUmolL, heightCm, schemaOf, sex, unlikely, weightKg } from '#calculators/domain';
import type { Known } from '#pathways/domain';
import '../../calculators/calculators.css';
import type { ChartValues } from '../../calculators/chart-values';
import { FieldControl, blanksFor } from '../../calculators/field-control';
import { useWorksheet } from '../../calculators/use-worksheet';
import { FromChart, Warnings } from '../../calculators/worksheet-parts';

const FIELDS = { weightKg, heightCm, creatinineUmolL, ageYears, sex };
const SCHEMA = schemaOf(FIELDS);

export type Measure = keyof typeof FIELDS;

interface Props {
  charted: ChartValues;
  known: Known;
  needed: readonly Measure[];
}

/** What a page's doses are worked from. A value that is impossible, or old and unconfirmed, counts as missing. */
export function Measures({ charted, known, needed }: Props) {
  const { form } = useWorksheet(SCHEMA, blanksFor(FIELDS));
  return (
    <div className="stack tight">
      <div className="worksheet-fields">
        {needed.map((name) => (
          <div key={name}>
            <FieldControl form={form} name={name} field={FIELDS[name]} />
            <FromChart form={form} name={name} charted={charted[name]} />
          </div>
        ))}
      </div>
      <Warnings warnings={unlikely(known)} />
    </div>
  );
}
