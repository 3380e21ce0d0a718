import { Callout } from '@blueprintjs/core';
import { askOngoingApproval, type Progress } from '#pathways/contract';
import { NumberField, TextField } from '../../../shared/form/fields';
import { Form, FormButtons } from '../../../shared/form/form';
import { useCallForm } from '../../../shared/form/use-call-form';
import { Acting, NO_DELAY, PatientNumber } from '../../follow/acting';
import { useBedside, useDone, usePatientNumber, type WidgetProps } from '../../follow/following';
import { Framed } from '../../follow/texts';

function AskForm({
  widgetId,
  progress,
  onAsked,
}: {
  widgetId: string;
  progress: Progress;
  onAsked: (words: string, patientNumber: string) => void;
}) {
  const form = useCallForm(askOngoingApproval, {
    draftName: `${progress.key} ${widgetId} ${progress.optionIds.join()}`,
    defaults: { progress, widgetId, patientNumber: usePatientNumber(), drug: '', why: '' },
    onSaved: ({ code, expiresAt }, { drug, patientNumber }) =>
      onAsked(
        expiresAt
          ? `The stewardship team have been asked to extend ${code} for ${drug}.`
          : `This patient has no valid code for ${drug}, so the stewardship team have been asked for one (${code}).`,
        patientNumber,
      ),
  });
  return (
    <Form form={form} label="Ask for ongoing approval">
      <PatientNumber form={form} />
      <div className="field-pair">
        <TextField form={form} name="drug" label="Drug" />
        <NumberField form={form} name="days" label="Further days" />
      </div>
      <TextField form={form} name="why" label="Why it must continue" lines={2} />
      <FormButtons form={form} text="Ask the team" />
      <p className="muted">{NO_DELAY}</p>
    </Form>
  );
}

export function OngoingApproval({ widget }: WidgetProps<'Ongoing approval'>) {
  const { note } = useBedside();
  const asked = useDone(widget._id).at(-1)?.words;
  const onAsked = (words: string, number: string) => note({ widgetId: widget._id, words }, number);
  return (
    <Framed widget={widget} className="boxed outlined">
      <h4 className="widget-heading">Ongoing approval</h4>
      {asked ? (
        <Callout intent="success" role="status">
          {asked} It is not approved until they answer.
        </Callout>
      ) : (
        <Acting what="A request">
          {(progress) => <AskForm widgetId={widget._id} progress={progress} onAsked={onAsked} />}
        </Acting>
      )}
    </Framed>
  );
}
