import { Button } from '@blueprintjs/core';
import { BOUNDS, getReportSettings, setTargets, type Report, type ReportName, type Target } from '#reports/contract';
import { useCall } from '../../shared/api/use-call';
import { NumberField, SelectField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { useRows } from '../../shared/form/use-rows';
import { useMay } from '../../shared/me';
import { Loaded } from '../../shared/states';
import { toast } from '../../shared/toast';
import { useAddress } from '../../shared/use-address';

interface Props {
  name: ReportName;
  report: Report;
}

function TargetsForm({
  name,
  report,
  targets,
  version,
  onDone,
}: Props & { targets: Target[]; version: number; onDone: () => void }) {
  const form = useCallForm(setTargets, {
    draftName: name,
    defaults: { report: name, targets },
    edits: { version },
    onSaved() {
      toast('The targets are saved.');
      onDone();
    },
    onCancel: onDone,
  });
  const { fields, append, remove } = useRows(form.fields.control, 'targets');
  const measures = Object.fromEntries(report.headlines.map(({ measure }) => [measure.id, measure.label]));
  const blank = { measure: report.headlines[0]?.measure.id ?? '', bound: 'atMost', value: 0 } as const;
  return (
    <Form form={form} label="Targets">
      <p className="muted">A target is set against whichever period is shown, so rates and shares suit it best.</p>
      {fields.map(({ id }, index) => (
        <div key={id} className="field-row" role="group" aria-label={`Target ${index + 1}`}>
          <SelectField form={form} name={`targets.${index}.measure`} label="Figure" options={measures} />
          <SelectField form={form} name={`targets.${index}.bound`} label="Should be" options={BOUNDS} />
          <NumberField form={form} name={`targets.${index}.value`} label="Value" />
          <Button text="Remove" onClick={() => remove(index)} />
        </div>
      ))}
      <FormButtons form={form} text="Save the targets">
        <Button text="Add a target" onClick={() => append(blank)} />
      </FormButtons>
    </Form>
  );
}

function Targets({ name, report, onDone }: Props & { onDone: () => void }) {
  return (
    <Loaded call={useCall(getReportSettings, {})}>
      {({ targets, version }) => (
        <TargetsForm
          name={name}
          report={report}
          targets={targets.find((each) => each.report === name)?.targets ?? []}
          version={version}
          onDone={onDone}
        />
      )}
    </Loaded>
  );
}

/** The sentences that a committee pack opens with, and the targets behind them. */
export function Findings({ name, report }: Props) {
  const address = useAddress();
  const maySet = useMay(setTargets.access) && report.headlines.length > 0 && !name.startsWith('my-');
  const isEditing = maySet && address.get('targets') !== null;
  if (report.findings.length === 0 && !maySet) return null;
  return (
    <section className="card stack tight">
      <div className="cluster spread">
        <h2>Findings</h2>
        {maySet && !isEditing && (
          <Button
            className="no-print"
            size="small"
            text="Set targets"
            onClick={() => address.set({ targets: 'edit' })}
          />
        )}
      </div>
      {report.findings.map((finding) => (
        <p key={finding}>{finding}</p>
      ))}
      {report.findings.length === 0 && (
        <p className="muted">Nothing is marked on a control chart, and no target is missed.</p>
      )}
      {isEditing && <Targets name={name} report={report} onDone={() => address.set({ targets: null })} />}
    </section>
  );
}
