import { Button } from '@blueprintjs/core';
import {
  CLASS_OF_CATEGORY,
  REFERENCE_TABLES,
  drugFacts,
  listReferenceRows,
  removeReferenceRow,
  saveReferenceRow,
  type TableName,
} from '#formulary/contract';
import { fieldsOf, keyOf, toCell } from '#formulary/domain';
import type { OutputOf } from '#kernel';
import { TryOnThePast } from '../reports/backtest/try-on-the-past';
import { useCommand } from '../shared/api/use-command';
import { useCall } from '../shared/api/use-call';
import { Failure } from '../shared/failure';
import { CheckField, SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { offerUndo, toast } from '../shared/toast';
import { LinksField } from './links-field';

export type Row = OutputOf<typeof listReferenceRows>['rows'][number];

interface Props {
  table: TableName;
  /** Undefined for a new row, which starts with `name`. */
  row: Row | undefined;
  name: string;
  onDone: () => void;
}

/** The list that a drug's restriction bears on, if it has one. */
function useDrugClass(drug: unknown) {
  const { data } = useCall(listReferenceRows, { table: 'drugs' }, { enabled: drug !== undefined });
  const facts = data?.rows.find(({ key }) => typeof drug === 'string' && key === keyOf(drug));
  const category = drugFacts.shape.category.safeParse(facts?.category).data;
  return category && CLASS_OF_CATEGORY[category];
}

export function RowForm({ table, row, name, onDone }: Props) {
  const { keyedBy, noun } = REFERENCE_TABLES[table];
  const fields = fieldsOf(table);
  const start: Record<string, unknown> = row ?? { [keyedBy[0] ?? '']: name, listed: true };
  const cells = fields.map((field): [string, unknown] => [
    field.name,
    field.kind === 'yesNo' ? start[field.name] === true : toCell(start[field.name]),
  ]);
  const defaults = { ...Object.fromEntries(cells), table, revision: row?.revision ?? null };
  const form = useCallForm(saveReferenceRow, {
    draftName: `${table} ${name}`,
    defaults,
    edits: row && {},
    together: [
      ['dddOral', 'dddInjected', 'dddUnit'],
      ['kind', 'dosesPerDay'],
    ],
    onCancel: onDone,
    onSaved() {
      toast('Saved. Lists and reports use it now.');
      onDone();
    },
  });
  const remove = useCommand(removeReferenceRow);
  const restore = useCommand(saveReferenceRow);
  const sites = Object.fromEntries(useMe().healthService.sites.map((site) => [site.name, site.name]));

  const drugClass = useDrugClass(table === 'listings' ? form.fields.watch('drug') : undefined);

  async function removeRow({ key, revision }: Row) {
    if (!(await remove.run({ table, key, revision }))) return;
    form.cancel?.();
    offerUndo(`The ${noun} is removed.`, () => restore.attempt({ ...defaults, revision: null }));
  }

  return (
    <Form form={form} label="Row">
      {fields.map(({ name: field, label, kind, options, hint }) => {
        if (row && keyedBy.includes(field)) return null;
        const shared = { form, name: field, label, hint };
        if (kind === 'yesNo')
          return <CheckField key={field} {...shared} label={hint ? `${label}: ${hint.toLowerCase()}` : label} />;
        if (field === 'site')
          return (
            <SelectField key={field} {...shared} hint={undefined} blank="The whole health service" options={sites} />
          );
        if (kind === 'links') return <LinksField key={field} {...shared} />;
        if (kind === 'text' && options) {
          return (
            <SelectField
              key={field}
              {...shared}
              blank="None"
              options={Object.fromEntries(options.map((each) => [each, each]))}
            />
          );
        }
        const isList = kind !== 'text' && kind !== 'number';
        const help = isList ? [hint, 'Put ; between several.'].filter(Boolean).join('. ') : hint;
        return <TextField key={field} {...shared} hint={help} lines={isList ? 2 : undefined} />;
      })}
      <Failure error={remove.error} />
      <FormButtons form={form} text="Save">
        {row && (
          <Button
            intent="danger"
            variant="outlined"
            text="Remove this row"
            loading={remove.isPending}
            onClick={() => void removeRow(row)}
          />
        )}
      </FormButtons>
      {drugClass && <TryOnThePast drugClass={drugClass} change={{ kind: 'listing', row: form.fields.watch() }} />}
    </Form>
  );
}
