import { Callout, Checkbox } from '@blueprintjs/core';
import { useController } from 'react-hook-form';
import { plural, type OutputOf } from '#kernel';
import { issuePathwayCodes, type Progress } from '#pathways/contract';
import { drugsOf } from '#pathways/domain';
import { myApprovals } from '#stewardship/contract';
import { Form, FormButtons } from '../../../shared/form/form';
import { useCallForm } from '../../../shared/form/use-call-form';
import { useLiveList } from '../../../shared/live/use-live-list';
import { useTime } from '../../../shared/time';
import { Acting, NO_DELAY, PatientNumber } from '../../follow/acting';
import { BedsideAlerts } from '../../follow/bedside-alerts';
import { useBedside, useDone, usePatientNumber, type WidgetProps } from '../../follow/following';
import { Framed } from '../../follow/texts';

type Codes = OutputOf<typeof issuePathwayCodes>['codes'];
type Props = WidgetProps<'ApprovalCode'>;

const inWords = ({ approvedDrug, approvalDuration }: { approvedDrug: string; approvalDuration: number }) =>
  `${approvedDrug} for ${plural(approvalDuration, 'day')}`;

/** A number is entered at the foot of the page, from where the alerts beside each drug are out of sight. */
function NamedPatientAlerts() {
  const { named, drugsOnRoute = [] } = useBedside();
  if (!named) return null;
  return (
    <>
      {named.wrongAge && (
        <Callout intent="danger" role="alert">
          {named.wrongAge}
        </Callout>
      )}
      <BedsideAlerts drugs={drugsOnRoute} />
    </>
  );
}

function CodeForm({
  widget,
  progress,
  onIssued,
}: Props & { progress: Progress; onIssued: (codes: Codes, number: string) => void }) {
  const { approvalDrugs, allowSelection } = widget.approvalCodeSettings;
  const form = useCallForm(issuePathwayCodes, {
    draftName: `${progress.key} ${widget._id} ${progress.optionIds.join()}`,
    defaults: {
      progress,
      widgetId: widget._id,
      patientNumber: usePatientNumber(),
      drugs: allowSelection ? [] : drugsOf(widget),
    },
    onSaved: ({ codes }, { patientNumber }) => onIssued(codes, patientNumber),
  });
  const { field } = useController({ control: form.fields.control, name: 'drugs' });
  const toggle = (drug: string) =>
    field.onChange(field.value.includes(drug) ? field.value.filter((each) => each !== drug) : [...field.value, drug]);
  return (
    <Form form={form} label="Get an approval code">
      {allowSelection && (
        <div role="group" aria-label="Which are you prescribing?">
          <p>Which are you prescribing?</p>
          {approvalDrugs.map((drug) => (
            <Checkbox
              key={drug.approvedDrug}
              size="large"
              label={inWords(drug)}
              checked={field.value.includes(drug.approvedDrug)}
              onChange={() => toggle(drug.approvedDrug)}
            />
          ))}
        </div>
      )}
      <PatientNumber form={form} />
      <NamedPatientAlerts />
      <FormButtons form={form} size="large" text="Get the code" />
      <p className="muted">{NO_DELAY}</p>
    </Form>
  );
}

/** The team may revoke it while the page is still open. */
function IssuedCode({ code, words }: { code: string; words: string }) {
  const ended = useLiveList(myApprovals).rows?.find((row) => row.code === code)?.ended;
  if (ended)
    return (
      <Callout intent="danger">
        {ended.by.name} {ended.how} the code {code} ({words}): {ended.why}
      </Callout>
    );
  return (
    <p>
      <span className="issued-code">{code}</span>
      <br />
      {words}. Write the code on the order.
    </p>
  );
}

export function ApprovalWidget({ widget }: Props) {
  const { approvalDrugs, allowSelection } = widget.approvalCodeSettings;
  const { note, named } = useBedside();
  const time = useTime();
  const issued = useDone(widget._id).flatMap((done) => done.issued ?? []);
  function onIssued(codes: Codes, number: string) {
    for (const { code, drug, expiresAt } of codes) {
      const words = `${drug}, patient ${number}${expiresAt ? `, until ${time.at(expiresAt)}` : ''}`;
      note({ widgetId: widget._id, words: `Approval code ${code}: ${words}`, issued: { code, words } }, number);
    }
  }
  return (
    <Framed widget={widget} className="boxed outlined">
      <h4 className="widget-heading">
        Approval for {approvalDrugs.map(inWords).join(allowSelection ? ' or ' : ' and ')}
      </h4>
      {!named && <BedsideAlerts drugs={drugsOf(widget)} />}
      {issued.length > 0 && <NamedPatientAlerts />}
      <div role="status">
        {issued.map((each) => (
          <IssuedCode key={each.code} {...each} />
        ))}
      </div>
      {issued.length === 0 && (
        <Acting what="A code">
          {(progress) => <CodeForm widget={widget} progress={progress} onIssued={onIssued} />}
        </Acting>
      )}
    </Framed>
  );
}
