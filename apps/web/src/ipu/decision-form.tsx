import { Callout } from '@blueprintjs/core';
import { useEffect, useEffectEvent, useState } from 'react';
import { useFormState, useWatch } from 'react-hook-form';
import { setIpuApproval, type IpuRow } from '#ipu/contract';
import { obstacleTo } from '#ipu/domain';
import type { Sendable } from '../shared/api/send';
import { SelectField, TextField } from '../shared/form/fields';
import { CancelButton, Form, FormButtons, SubmitButton } from '../shared/form/form';
import { useCallForm, type CallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import { LENGTH, closing, type ActionProps } from './action-form';
import { factsOf } from './facts';
import { DurationFields } from './request-fields';

const DECIDED = { here: 'By me, now', verbal: 'Verbally, by someone else', committee: 'By a committee' };

/** The specification's call takes no reason for a refusal, so it is the screen that insists on one. */
function useReason({ fields: { control, setFocus } }: CallForm<Sendable<typeof setIpuApproval>>) {
  // Not the form's own error, which goes when the field is left and so moves the button that is being pressed.
  const [isWanted, setIsWanted] = useState(false);
  const isGiven = Boolean(useWatch({ control, name: 'comment' })?.trim());
  if (isGiven && isWanted) setIsWanted(false);
  return {
    prompt: isWanted && (
      <p className="field-error" role="alert">
        Give the reason
      </p>
    ),
    insist(event: { preventDefault(): void }): boolean {
      if (isGiven) return true;
      event.preventDefault();
      setIsWanted(true);
      setFocus('comment');
      return false;
    },
  };
}

export function DecisionForm({ ipu }: { ipu: IpuRow }) {
  const me = useMe();
  const { today } = useTime();
  const { id, approvalDuration, durationUnits, decision } = ipu;
  const form = useCallForm(setIpuApproval, {
    draftName: id,
    defaults: { id, approved: true, comment: '', approvalDuration, durationUnits, decided: 'here' },
    decides: { version: ipu.version, restsOn: factsOf(ipu) },
    together: [LENGTH],
    onSaved: (saved) => toast(`The IPU for ${ipu.drug} is ${saved.decision?.status}.`),
  });
  const { control, setValue } = form.fields;
  const decided = useWatch({ control, name: 'decided' });
  const { submitCount } = useFormState({ control });
  const reason = useReason(form);
  // The answer to the user's own decision was lost, but the IPU shows that it was recorded.
  const wasRecorded = decision?.by.id === me.id && form.draft?.unanswered !== undefined && !form.isSaving;
  const discard = useEffectEvent(() => form.cancel?.());
  useEffect(() => void (wasRecorded && discard()), [wasRecorded]);
  if (!form.allowed || ipu.requestedBy.id === me.id) return null;

  const comment = <TextField form={form} name="comment" label="Conditions, or reason for declining" lines={2} />;
  // An approver who came second keeps their words, and reads who was first.
  if (decision && !form.draft?.hasChanges && submitCount === 0) return null;
  const obstacle = decision
    ? `${decision.by.name} has already ${decision.status} this IPU.`
    : obstacleTo(ipu, { actor: me, limits: me.healthService.midApproverLimits, today })?.message;
  if (obstacle) {
    return (
      // With no decision left to make, there is nothing to read first or to send again.
      <Form form={{ ...form, draft: undefined, failure: null }} label="Decision">
        <Callout intent="primary" role="status">
          {obstacle}
        </Callout>
        {form.draft?.hasChanges && comment}
        <div>
          <CancelButton form={form} />
        </div>
      </Form>
    );
  }

  return (
    <Form form={form} label="Decision">
      {comment}
      {reason.prompt}
      <DurationFields form={form} label="Approve for" />
      <SelectField form={form} name="decided" label="Decided" options={DECIDED} />
      {decided !== 'here' && (
        <div className="field-pair">
          <TextField form={form} name="decider" label="Who decided" />
          <TextField form={form} name="decidedOn" label="On which day" hint="Day/month/year" />
        </div>
      )}
      <div className="cluster">
        <SubmitButton form={form} text="Approve" onClick={() => setValue('approved', true)} />
        <SubmitButton
          form={form}
          text="Decline"
          intent="danger"
          variant="outlined"
          onClick={(event) => reason.insist(event) && setValue('approved', false)}
        />
        <CancelButton form={form} />
      </div>
    </Form>
  );
}

export function ApprovalWithdrawalForm({ ipu, onClose }: ActionProps) {
  const form = useCallForm(setIpuApproval, {
    draftName: `${ipu.id} withdrawal`,
    defaults: { id: ipu.id, approved: false, comment: '' },
    decides: { version: ipu.version, restsOn: factsOf(ipu) },
    ...closing(onClose),
  });
  const reason = useReason(form);
  return (
    <Form form={form} label="Withdraw the approval">
      <TextField form={form} name="comment" label="Reason for withdrawing" lines={2} />
      {reason.prompt}
      <FormButtons form={form} text="Withdraw" intent="danger" onClick={(event) => reason.insist(event)} />
    </Form>
  );
}
