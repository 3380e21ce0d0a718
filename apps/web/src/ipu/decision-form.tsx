import { Button, Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { setIpuApproval, type IpuRow } from '#ipu/contract';
import { obstacleTo, statusOf } from '#ipu/domain';
import { TextField } from '../shared/form/fields';
import { Form, SubmitButton } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';

/** It stays mounted once the IPU is decided, so that an approver who came second can read who was first. */
export function DecisionForm({ ipu }: { ipu: IpuRow }) {
  const me = useMe();
  const { today } = useTime();
  const [isWithdrawing, setIsWithdrawing] = useState(false);
  const form = useCallForm(setIpuApproval, {
    draftName: ipu.id,
    defaults: { id: ipu.id, approved: true, comment: '' },
    version: ipu.version,
    onSaved: ({ decision }) => toast(`The IPU for ${ipu.drug} is ${decision?.status}.`),
  });
  if (!form.allowed) return null;

  const status = statusOf(ipu, today);
  const obstacle = obstacleTo(ipu, { actor: me, limits: me.healthService.midApproverLimits, today });
  const decide = (approved: boolean) => () => form.fields.setValue('approved', approved);

  return (
    <Form form={form} label="Decision">
      {status === 'waiting' && obstacle && <Callout intent="primary">{obstacle.message}</Callout>}
      {status === 'waiting' && !obstacle && (
        <>
          <TextField form={form} name="comment" label="Conditions, or reason for declining" lines={2} />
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
          <div className="cluster">
            <SubmitButton form={form} text="Withdraw" intent="danger" onClick={decide(false)} />
            <Button text="Keep the approval" onClick={() => setIsWithdrawing(false)} />
          </div>
        </>
      )}
    </Form>
  );
}
