import { Button } from '@blueprintjs/core';
import { keysOf, unique } from '#kernel';
import { MONTH_FORMATS, SURVEILLANCE_FIELDS, getReportSettings, layOutSurveillance } from '#reports/contract';
import type { Report, SurveillanceLayout as Layout } from '#reports/contract';
import { surveillanceSheet } from '#reports/domain';
import { useCall } from '../../shared/api/use-call';
import { SelectField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { useRows } from '../../shared/form/use-rows';
import { useMay } from '../../shared/me';
import { Loaded } from '../../shared/states';
import { SimpleTable } from '../../shared/table/simple-table';
import { toast } from '../../shared/toast';
import '../../shared/disclosure.css';

const ROWS_PREVIEWED = 5;

function LayoutForm({ report, layout, version }: { report: Report; layout: Layout; version: number }) {
  const form = useCallForm(layOutSurveillance, {
    draftName: '',
    defaults: layout,
    edits: { version },
    onSaved: () => toast('The layout is saved. The CSV and Excel exports use it.'),
  });
  const [columns, groups] = [useRows(form.fields.control, 'columns'), useRows(form.fields.control, 'wardGroups')];
  const typed = layOutSurveillance.input.safeParse(form.fields.watch()).data;
  const [table] = report.sections;
  const [headings, ...rows] =
    table && typed?.columns.length
      ? surveillanceSheet({ ...table, groups: table.groups.slice(0, ROWS_PREVIEWED) }, typed)
      : [];

  function addColumn() {
    const used = form.fields.getValues('columns').map(({ field }) => field);
    const field = keysOf(SURVEILLANCE_FIELDS).find((each) => !used.includes(each)) ?? 'text';
    columns.append({ field, heading: field === 'text' ? '' : SURVEILLANCE_FIELDS[field], text: null });
  }

  return (
    <Form form={form} label="Layout of the export">
      <p>
        Copy your programme's template here. Wardlight has not seen it, so check the first export against it. With no
        columns, the export is laid out as any report's.
      </p>
      <SelectField form={form} name="monthFormat" label="Months are written as" options={MONTH_FORMATS} />
      {columns.fields.map(({ id }, index) => (
        <div key={id} className="field-row" role="group" aria-label={`Column ${index + 1}`}>
          <TextField form={form} name={`columns.${index}.heading`} label={`Heading of column ${index + 1}`} />
          <SelectField form={form} name={`columns.${index}.field`} label="Holds" options={SURVEILLANCE_FIELDS} />
          {form.fields.watch(`columns.${index}.field`) === 'text' && (
            <TextField form={form} name={`columns.${index}.text`} label="Text" />
          )}
          <Button text="Move up" disabled={index === 0} onClick={() => columns.move(index, index - 1)} />
          <Button text="Remove" onClick={() => columns.remove(index)} />
        </div>
      ))}
      <div>
        <Button text="Add a column" onClick={addColumn} />
      </div>
      {groups.fields.map(({ id }, index) => (
        <div key={id} className="field-row" role="group" aria-label={`Grouped ward ${index + 1}`}>
          <TextField form={form} name={`wardGroups.${index}.ward`} label="Ward" suggestions={report.choices.ward} />
          <TextField
            form={form}
            name={`wardGroups.${index}.group`}
            label="Counts under"
            suggestions={unique(layout.wardGroups.map(({ group }) => group))}
          />
          <Button text="Remove" onClick={() => groups.remove(index)} />
        </div>
      ))}
      <div>
        <Button text="Put a ward in a group" onClick={() => groups.append({ ward: '', group: '' })} />
      </div>
      {headings && <SimpleTable label="The first rows of the export" headers={headings.map(String)} rows={rows} />}
      <FormButtons form={form} text="Save the layout" />
    </Form>
  );
}

export function SurveillanceLayout({ report }: { report: Report }) {
  const settings = useCall(getReportSettings, {});
  if (!useMay(layOutSurveillance.access)) return null;
  return (
    <details className="card no-print">
      <summary>Lay out the export for your programme</summary>
      <Loaded call={settings}>
        {({ surveillance, version }) => <LayoutForm report={report} layout={surveillance} version={version} />}
      </Loaded>
    </details>
  );
}
