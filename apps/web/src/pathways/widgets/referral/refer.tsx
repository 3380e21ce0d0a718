import { Callout } from '@blueprintjs/core';
import { sendReferral, type Progress } from '#pathways/contract';
import { TextField } from '../../../shared/form/fields';
import { Form, FormButtons } from '../../../shared/form/form';
import { useCallForm } from '../../../shared/form/use-call-form';
import { Acting, PatientNumber } from '../../follow/acting';
import { useBedside, useDone, usePatientNumber, type WidgetProps } from '../../follow/following';
import { Framed } from '../../follow/texts';

function ReferralForm({
  widgetId,
  progress,
  onSaved,
}: {
  widgetId: string;
  progress: Progress;
  onSaved: (patientNumber: string) => void;
}) {
  const form = useCallForm(sendReferral, {
    draftName: `${progress.key} ${widgetId} ${progress.optionIds.join()}`,
    defaults: { progress, widgetId, patientNumber: usePatientNumber(), message: '', contact: '' },
    onSaved: (_, { patientNumber }) => onSaved(patientNumber),
  });
  return (
    <Form form={form} label="Send a referral">
      <PatientNumber form={form} />
      <TextField form={form} name="message" label="Reason for the referral" lines={3} />
      <TextField form={form} name="contact" label="Your phone or pager" />
      <FormButtons form={form} text="Send the referral" />
      <p className="muted">The e-mail names the patient and gives your answers. If it is urgent, ring as well.</p>
    </Form>
  );
}

export function Referral({ widget }: WidgetProps<'Referral'>) {
  const { emailTo, referralMessage } = widget.referralSettings;
  const { note, notes } = useBedside();
  const isSent = useDone(widget._id).length > 0;
  const onSaved = (number: string) => note({ widgetId: widget._id, words: `Referral e-mailed to ${emailTo}` }, number);
  return (
    <Framed widget={widget} className="boxed outlined">
      <h4 className="widget-heading">Refer to {emailTo}</h4>
      {referralMessage && <p>{referralMessage}</p>}
      {!isSent && notes.some(({ widgetId }) => widgetId === widget._id) && (
        <Callout intent="warning">You have already sent this referral. Sending it again makes a second.</Callout>
      )}
      {isSent ? (
        <Callout intent="success" role="status">
          The referral is on its way. You will be told if it cannot be sent.
        </Callout>
      ) : (
        <Acting what="A referral">
          {(progress) => <ReferralForm widgetId={widget._id} progress={progress} onSaved={onSaved} />}
        </Acting>
      )}
    </Framed>
  );
}
