import { Button, Callout } from '@blueprintjs/core';
import { useEffect, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { setIpuApproval, type IpuRow } from '#ipu/contract';
import { obstacleTo, statusOf } from '#ipu/domain';
import { SelectField, TextField } from '../shared/form/fields';
import { Form, SubmitButton } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';
import { DurationFields } from './request-fields';

const DECIDED = { here: 'By me, now', verbal: 'Verbally, by someone else', committee: 'By a committee' };

/** It stays mounted once the IPU is decided, so that an approver who came second can read who was first. */
export function DecisionForm({ ipu }: { ipu: IpuRow }) {
  const me = useMe();
  const { today } = useTime();
  const [isWithdrawing, setIsWithdrawing] = useState(false);
  // Not the form's own error, which goes when the field is left and so moves the button that is being pressed.
  const [wantsReason, setWantsReason] = useState(false);
  const { id, approvalDuration, durationUnits } = ipu;
  const form = useCallForm(setIpuApproval, {
    draftName: id,
    defaults: { id, approved: true, comment: '', approvalDuration, durationUnits, decided: 'here' },
    decides: { version: ipu.version, restsOn: { Version: String(ipu.version) } },
    onSaved({ decision }) {
      setIsWithdrawing(false);
      setWantsReason(false);
      toast(`The IPU for ${ipu.drug} is ${decision?.status}.`);
    },
  });
  const { control, setValue, setFocus } = form.fields;
  const [decided, comment] = useWatch({ control, name: ['decided', 'comment'] });
  useEffect(() => {
    setValue('approvalDuration', approvalDuration);
    setValue('durationUnits', durationUnits);
  }, [setValue, approvalDuration, durationUnits]);
  if (!form.allowed || ipu.requestedBy.id === me.id) return null;

  const status = statusOf(ipu, today);
  const obstacle = obstacleTo(ipu, { actor: me, limits: me.healthService.midApproverLimits, today });
  const decide = (approved: boolean) => (event: { preventDefault(): void }) => {
    setValue('approved', approved);
    // The specification's call takes no reason, so it is the screen that insists on one.
    if (approved || comment?.trim()) return;
    event.preventDefault();
    setWantsReason(true);
    setFocus('comment');
  };
  const reasonPrompt = wantsReason && !comment?.trim() && (
    <p className="field-error" role="alert">
      Give the reason
    </p>
  );

  return (
    <Form form={form} label="Decision">
      {status === 'waiting' && obstacle && <Callout intent="primary">{obstacle.message}</Callout>}
      {status === 'waiting' && !obstacle && (
        <>
          <TextField form={form} name="comment" label="Conditions, or reason for declining" lines={2} />
          {reasonPrompt}
          <DurationFields form={form} label="Approve for" />
          <SelectField form={form} name="decided" label="Decided" options={DECIDED} />
          {decided !== 'here' && (
            <div className="field-pair">
              <TextField form={form} name="decider" label="Who decided" />
              <TextField form={form} name="decidedOn" label="On which day" hint="Day/month/year" />
            </div>
          )}
          <div className="cluster">
            <SubmitButton form={form} text="Approve" onClick={decide(true)} />
            <SubmitButton form={form} text="Decline" intent="danger" variant="outlined" onClick={decide(false)} />
          </div>
        </>
      )}
      {/* Two steps, because this appears where Approve was when someone else approves first. */}
      {status === 'approved' && !obstacle && !isWithdrawing && (
        <div>
          <Button text="Withdraw the approval…" onClick={() => setIsWithdrawing(true)} />
        </div>
      )}
      {status === 'approved' && isWithdrawing && (
        <>
          <TextField form={form} name="comment" label="Reason for withdrawing" lines={2} />
          {reasonPrompt}
          <div className="cluster">
            <SubmitButton form={form} text="Withdraw" intent="danger" onClick={decide(false)} />
            <Button text="Keep the approval" onClick={() => setIsWithdrawing(false)} />
          </div>
        </>
      )}
    </Form>
  );
}
