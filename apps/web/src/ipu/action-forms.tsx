import { IPU_OUTCOMES, addIpuNote, amendIpu, answerIpuQuestion, askAboutIpu, completeIpu } from '#ipu/contract';
import { escalateIpu, requesterFields, reviewIpu, withdrawIpuRequest } from '#ipu/contract';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { ActionForm, LENGTH, closing, type ActionProps } from './action-form';
import { RequestFields } from './request-fields';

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
    {() => <p>It is in force again until its last day. Its outcome stays on the record.</p>}
  </ActionForm>
);

export function AmendmentForm({ ipu, onClose }: ActionProps) {
  const form = useCallForm(amendIpu, {
    draftName: ipu.id,
    defaults: { ...requesterFields.safeParse(ipu).data, id: ipu.id },
    edits: { version: ipu.version },
    together: [['drug', 'dose'], LENGTH],
    ...closing(onClose),
  });
  return (
    <Form form={form} label="Save the changes">
      {ipu.approved && <strong>Changing the medicine or the dose ends this approval, and asks for another.</strong>}
      <RequestFields form={form} />
      <FormButtons form={form} text="Save the changes" />
    </Form>
  );
}
