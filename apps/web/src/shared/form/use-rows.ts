import { useState } from 'react';
import { useFieldArray, useWatch, type ArrayPath, type Control, type FieldValues, type Path } from 'react-hook-form';
import { isSame } from './merge-draft';

interface Row {
  readonly id: string;
  readonly key: string;
  readonly value: unknown;
}

function keyed(ids: string[], values: unknown[], before: readonly Row[]): Row[] {
  const replaced = before.filter(({ id }) => !ids.includes(id));
  return ids.map((id, index) => {
    const value = structuredClone(values[index]);
    const twin = replaced.findIndex((row) => isSame(row.value, value));
    const was = before.find((row) => row.id === id) ?? (twin < 0 ? undefined : replaced.splice(twin, 1)[0]);
    return { id, key: was?.key ?? id, value };
  });
}

/**
 * `useFieldArray`, which gives every row a new id when a colleague changes any of them. Here a row that is as it was
 * keeps its id, and so the cursor of whoever is typing in it.
 */
export function useRows<Values extends FieldValues, Name extends ArrayPath<Values>>(
  control: Control<Values>,
  name: Name,
) {
  const list = useFieldArray({ control, name });
  const values = (useWatch({ control, name: name as Path<Values> }) ?? []) as unknown[];
  const [before, setRows] = useState<Row[]>([]);
  const ids = list.fields.map(({ id }) => id);
  const rows = keyed(ids, values, before);
  if (!isSame(rows, before)) setRows(rows);
  return { ...list, fields: list.fields.map((field, index) => ({ ...field, id: rows[index]?.key ?? field.id })) };
}
