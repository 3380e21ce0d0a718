import { useEffect, type ReactNode } from 'react';
import type { FieldValues } from 'react-hook-form';
import type { CalculatorResult } from '#calculators/contract';
import type { Calculator, LocalValues, ReferenceTable } from '#calculators/domain';
import { Details } from '../shared/details';
import { SimpleTable } from '../shared/table/simple-table';
import { currentValues, type ChartValues } from './chart-values';
import { FieldControl, blanksFor, labelIn } from './field-control';
import { useWorksheet, workOut } from './use-worksheet';
import { FromChart, Obstacles, Warnings } from './worksheet-parts';

interface Props {
  calculator: Calculator;
  charted: ChartValues;
  local: LocalValues;
  /** What was typed into it earlier. */
  typed?: FieldValues;
  /** Stands under the result. */
  children?: (values: FieldValues, hasResult: boolean) => ReactNode;
}

/** Any calculator, drawn from its definition and worked out in the browser. */
export function CalculatorWidget({ calculator, charted, local, typed, children }: Props) {
  const { fields, input, formula, source } = calculator;
  const { form, values } = useWorksheet(input, {
    ...blanksFor(fields),
    ...currentValues(charted, Object.keys(fields)),
    ...typed,
  });
  // An order or a level may reach the chart while this is open.
  const hasHadVancomycin = 'recentVancomycin' in fields && charted.recentVancomycin?.value === true;
  const { setValue } = form.fields;
  useEffect(() => {
    if (hasHadVancomycin) setValue('recentVancomycin', true);
  }, [hasHadVancomycin, setValue]);
  const { result, faults } = workOut(input, values, (checked) => calculator.run(checked, local));

  return (
    <div className="worksheet">
      <section className="card worksheet-fields" aria-label="Inputs">
        {Object.entries(fields).map(([name, field]) => (
          <div key={name} className={['number', 'choice'].includes(field.kind) ? undefined : 'wide'}>
            <FieldControl form={form} name={name} field={field} />
            <FromChart form={form} name={name} charted={charted[name]} />
          </div>
        ))}
      </section>
      <div className="stack worksheet-side">
        <section className="card stack" aria-label="Result" aria-live="polite">
          {result ? (
            <Result result={result} />
          ) : (
            <Obstacles faults={faults} values={values} labelOf={(path) => labelIn(fields, path)} />
          )}
          {children?.(values, result !== undefined)}
        </section>
        <section className="card" aria-label="Method">
          <Details items={{ Formula: formula, Source: source }} />
        </section>
      </div>
    </div>
  );
}

function Result({ result: { shown, band, details, warnings } }: { result: CalculatorResult }) {
  return (
    <>
      <p className="headline">{shown}</p>
      {band && <strong>{band}</strong>}
      <Warnings warnings={warnings} />
      {details.length > 0 && <Details items={Object.fromEntries(details.map(({ label, text }) => [label, text]))} />}
    </>
  );
}

export function TableWidget({ table: { title, headers, rows, note, source } }: { table: ReferenceTable }) {
  return (
    <section className="card stack narrow">
      <SimpleTable label={title} headers={headers} rows={rows} fullHeight />
      <Warnings warnings={[note]} />
      <Details items={{ Source: source }} />
    </section>
  );
}
