import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { DefaultValues } from 'react-hook-form';
import { IPU_OUTCOMES, addIpuNote, amendIpu, answerIpuQuestion, askAboutIpu, completeIpu } from '#ipu/contract';
import { escalateIpu, extendIpu, requesterFields, reviewIpu, withdrawIpuRequest, type IpuRow } from '#ipu/contract';
import type { CallContract } from '#kernel';
import type { Sendable } from '../shared/api/send';
import { NumberField, SelectField, TextField } from '../shared/form/fields';
import { Form, SubmitButton } from '../shared/form/form';
import { useCallForm, type CallForm } from '../shared/form/use-call-form';
import { toast } from '../shared/toast';
import { DurationFields, RequestFields } from './request-fields';

export interface ActionProps {
  ipu: IpuRow;
  onClose: () => void;
}

interface Props<C extends CallContract> extends ActionProps {
  call: C;
  defaults: DefaultValues<Sendable<C>>;
  submit: string;
  /** A remark can follow anything, so it is not compared with the version on screen. */
  isRemark?: boolean;
  children: (form: CallForm<Sendable<C>>) => ReactNode;
}

function ActionForm<C extends CallContract>({ ipu, onClose, call, defaults, submit, isRemark, children }: Props<C>) {
  const form = useCallForm(call, {
    draftName: ipu.id,
    defaults,
    decides: {
      version: isRemark ? undefined : ipu.version,
      restsOn: { Version: String(isRemark ? undefined : ipu.version) },
    },
    onSaved() {
      toast('Saved.');
      onClose();
    },
  });
  return (
    <Form form={form} label={submit}>
      {children(form)}
      <div className="cluster">
        <SubmitButton form={form} text={submit} />
        <Button text="Cancel" onClick={onClose} />
      </div>
    </Form>
  );
}

export const NoteForm = (props: ActionProps) => (
  <ActionForm
    {...props}
    isRemark
    call={addIpuNote}
    defaults={{ id: props.ipu.id, updatedNote: '' }}
    submit="Add the note"
  >
    {(form) => <TextField form={form} name="updatedNote" label="Note" lines={3} />}
  </ActionForm>
);

export const QuestionForm = (props: ActionProps) => (
  <ActionForm
    {...props}
    isRemark
    call={askAboutIpu}
    defaults={{ id: props.ipu.id, question: '' }}
    submit="Send the question"
  >
    {(form) => <TextField form={form} name="question" label="What you need to know" lines={3} />}
  </ActionForm>
);

export const AnswerForm = (props: ActionProps) => (
  <ActionForm
    {...props}
    isRemark
    call={answerIpuQuestion}
    defaults={{ id: props.ipu.id, answer: '' }}
    submit="Send the answer"
  >
    {(form) => <TextField form={form} name="answer" label="Your answer" lines={3} />}
  </ActionForm>
);

export const EscalationForm = (props: ActionProps) => (
  <ActionForm
    {...props}
    isRemark
    call={escalateIpu}
    defaults={{ id: props.ipu.id, reason: '' }}
    submit="Send to the full approvers"
  >
    {(form) => <TextField form={form} name="reason" label="What they should know" lines={2} />}
  </ActionForm>
);

export const WithdrawalForm = (props: ActionProps) => (
  <ActionForm
    {...props}
    call={withdrawIpuRequest}
    defaults={{ id: props.ipu.id, reason: '' }}
    submit="Withdraw my request"
  >
    {(form) => <TextField form={form} name="reason" label="Reason (optional)" lines={2} />}
  </ActionForm>
);

export const ReviewForm = (props: ActionProps) => (
  <ActionForm
    {...props}
    isRemark
    call={reviewIpu}
    defaults={{ id: props.ipu.id, reviewed: true, finding: '' }}
    submit="Record the review"
  >
    {(form) => <TextField form={form} name="finding" label="Finding" lines={2} />}
  </ActionForm>
);

export const ExtensionForm = (props: ActionProps) => (
  <ActionForm
    {...props}
    call={extendIpu}
    defaults={{ id: props.ipu.id, durationUnits: props.ipu.durationUnits, extraCostDollars: null }}
    submit="Extend the approval"
  >
    {(form) => (
      <>
        <DurationFields form={form} label="Extend by" />
        <NumberField
          form={form}
          name="extraCostDollars"
          label="Extra cost in dollars"
          hint="Left blank, the cost grows in step with the time."
        />
      </>
    )}
  </ActionForm>
);

export const CompletionForm = (props: ActionProps) => (
  <ActionForm
    {...props}
    call={completeIpu}
    defaults={{ id: props.ipu.id, completed: true, outcome: '' as never, comment: '' }}
    submit="Complete the IPU"
  >
    {(form) => (
      <>
        <SelectField form={form} name="outcome" label="Outcome" options={IPU_OUTCOMES} blank="Choose an outcome" />
        <TextField form={form} name="comment" label="Comment (optional)" lines={2} />
      </>
    )}
  </ActionForm>
);

export const ReopeningForm = (props: ActionProps) => (
  <ActionForm {...props} call={completeIpu} defaults={{ id: props.ipu.id, completed: false }} submit="Reopen the IPU">
    {() => <p>Its outcome is taken off, and it runs to its last day.</p>}
  </ActionForm>
);

export const AmendmentForm = (props: ActionProps) => (
  <ActionForm
    {...props}
    call={amendIpu}
    defaults={{ ...requesterFields.safeParse(props.ipu).data, id: props.ipu.id }}
    submit="Save the changes"
  >
    {(form) => (
      <>
        {props.ipu.approved && (
          <strong>Changing the medicine or the dose ends this approval, and asks for another.</strong>
        )}
        <RequestFields form={form} />
      </>
    )}
  </ActionForm>
);
