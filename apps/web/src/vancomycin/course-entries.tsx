import type { FieldValues } from 'react-hook-form';
import { LIMITS, type DosedDrug } from '#vancomycin/contract';
import { hoursAfter, hoursBetween } from '#vancomycin/domain';
import type { Worksheet } from '../calculators/use-worksheet';
import { Rows } from '../calculators/worksheet-parts';
import { NumberField, TimeField } from '../shared/form/fields';
import { useTime } from '../shared/time';

const isTimed = (row: FieldValues | undefined): row is { at: string } => /^\d{4}-.*Z$/.test(String(row?.at));

export function CourseEntries({ form, drug }: { form: Worksheet; drug: DosedDrug }) {
  const { now } = useTime();

  /** Like the last, and as far after it as that was after the one before. */
  function nextDose(last: FieldValues | undefined) {
    const before = (form.fields.getValues('doses') as FieldValues[]).at(-2);
    const at = isTimed(last) && isTimed(before) ? hoursAfter(last.at, hoursBetween(before.at, last.at)) : '';
    return { mg: null, infusionH: null, ...last, at };
  }

  return (
    <>
      <section className="card stack tight">
        <h2>Doses given</h2>
        <p className="muted">
          Times are day first, such as 3/2/2027 14:05. A charted dose with no infusion time is taken to run{' '}
          {drug === 'vancomycin' ? 'at 10 mg a minute' : 'for half an hour'}.
        </p>
        <Rows form={form} name="doses" noun="Dose" maxRows={LIMITS.doses} next={nextDose}>
          {(prefix) => (
            <>
              <TimeField form={form} name={`${prefix}at`} label="Started" />
              <NumberField form={form} name={`${prefix}mg`} label="mg" />
              <NumberField form={form} name={`${prefix}infusionH`} label="Hours" />
            </>
          )}
        </Rows>
      </section>
      <section className="card stack tight">
        <h2>Levels</h2>
        <Rows form={form} name="levels" noun="Level" maxRows={LIMITS.levels} next={() => ({ at: '', mgL: null })}>
          {(prefix) => (
            <>
              <TimeField form={form} name={`${prefix}at`} label="Taken" />
              <NumberField form={form} name={`${prefix}mgL`} label="mg/L" />
            </>
          )}
        </Rows>
      </section>
      <section className="card stack tight">
        <h2>Creatinines</h2>
        <Rows
          form={form}
          name="creatinines"
          noun="Creatinine"
          maxRows={LIMITS.creatinines}
          next={() => ({ at: now, umolL: null })}
        >
          {(prefix) => (
            <>
              <TimeField form={form} name={`${prefix}at`} label="Taken" />
              <NumberField form={form} name={`${prefix}umolL`} label="µmol/L" />
            </>
          )}
        </Rows>
      </section>
    </>
  );
}
