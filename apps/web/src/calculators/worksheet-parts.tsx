import { Button, Callout } from '@blueprintjs/core';
import { TrashIcon } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { get, type FieldValues } from 'react-hook-form';
import type { FieldProblem } from '#kernel';
import { useRows } from '../shared/form/use-rows';
import { useTime } from '../shared/time';
import type { ChartValue } from './chart-values';
import type { Worksheet } from './use-worksheet';
import './calculators.css';

/** Goes under a field: when the chart's value is from, and the way to confirm one that is old. */
export function FromChart({ form, name, charted }: { form: Worksheet; name: string; charted: ChartValue | undefined }) {
  const time = useTime();
  if (!charted?.at) return null;
  const when = `${time.at(charted.at)}, ${time.since(charted.at)} ago`;
  if (form.fields.getValues(name) === charted.value) return <p className="muted from-chart">From the chart: {when}</p>;
  const use = () => form.fields.setValue(name, charted.value, { shouldValidate: true });
  return (
    <div className="cluster from-chart">
      <span className={charted.isOld ? 'field-error' : 'muted'}>
        The chart has {charted.value}, from {when}.
      </span>
      <Button size="small" text={charted.isOld ? 'It still holds: use it' : 'Use it'} onClick={use} />
    </div>
  );
}

/** Stands where a result would: what is still to be filled in, and what is wrong with the rest. */
export function Obstacles(props: { faults: FieldProblem[]; values: FieldValues; labelOf: (field: string) => string }) {
  const { faults, values, labelOf } = props;
  const isBlank = ({ field }: FieldProblem) => field !== '' && (get(values, field) ?? '') === '';
  const blanks = faults.filter(isBlank);
  return (
    <>
      {blanks.length > 1 && (
        <p className="muted">To see the result, fill in: {blanks.map(({ field }) => labelOf(field)).join(', ')}.</p>
      )}
      {faults
        .filter((fault) => blanks.length === 1 || !isBlank(fault))
        .map(({ field, message }) => (
          <Callout key={field + message} intent={isBlank({ field, message }) ? 'primary' : 'danger'}>
            {field && <strong>{labelOf(field)}: </strong>}
            {message}
          </Callout>
        ))}
    </>
  );
}

export const Warnings = ({ warnings }: { warnings: readonly string[] }) =>
  warnings.map((warning) => (
    <Callout key={warning} intent="warning" compact>
      {warning}
    </Callout>
  ));

interface RowsProps {
  form: Worksheet;
  name: string;
  /** What one row is: "Dose". */
  noun: string;
  maxRows: number;
  /** A new row, from the one before it. */
  next: (last: FieldValues | undefined) => FieldValues;
  /** A row's fields. Their names start with `prefix`. */
  children: (prefix: string) => ReactNode;
}

export function Rows({ form, name, noun, maxRows, next, children }: RowsProps) {
  const { fields: rows, append, remove } = useRows(form.fields.control, name);
  const add = () => append(next((form.fields.getValues(name) as FieldValues[]).at(-1)));
  return (
    <div className="stack tight worksheet-rows">
      {rows.map(({ id }, index) => (
        <div key={id} className="worksheet-row" role="group" aria-label={`${noun} ${index + 1}`}>
          {children(`${name}.${index}.`)}
          <Button
            variant="minimal"
            icon={<TrashIcon />}
            aria-label={`Remove ${noun.toLowerCase()} ${index + 1}`}
            onClick={() => remove(index)}
          />
        </div>
      ))}
      <div>
        <Button size="small" text={`Add ${noun.toLowerCase()}`} disabled={rows.length >= maxRows} onClick={add} />
      </div>
    </div>
  );
}
