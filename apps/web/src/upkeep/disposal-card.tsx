import { Button, Checkbox } from '@blueprintjs/core';
import { useState } from 'react';
import { formatDay, type OutputOf } from '#kernel';
import { cancelErasure, confirmErasure, liftHold, type listDisposals } from '#upkeep/contract';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';

interface Props {
  disposal: OutputOf<typeof listDisposals>['disposals'][number];
  healthServiceId: string;
}

export function DisposalCard(props: Props) {
  const { patient, birthDate, mergedNumbers, hold, request, confirmation, erasedAt } = props.disposal;
  const time = useTime();
  const state = erasedAt
    ? 'Erased'
    : confirmation
      ? 'Being erased'
      : hold
        ? 'Legal hold'
        : 'Erasure awaits a second person';
  const said = hold ?? request;
  return (
    <section className="card stack tight" aria-label={state}>
      <h2>
        {patient} <Badge tone={confirmation ? 'plain' : 'caution'}>{state}</Badge>
      </h2>
      {!erasedAt && (
        <p>
          {birthDate ? `Born ${formatDay(birthDate)}.` : 'No date of birth is recorded.'}{' '}
          {mergedNumbers.length > 0 && `This also covers the merged records ${mergedNumbers.join(', ')}.`}
        </p>
      )}
      {said && <p>{`${time.signed(said.by, said.at)}: ${said.reason}`}</p>}
      {confirmation ? (
        <p>Confirmed by {time.signed(confirmation.by, confirmation.at)}</p>
      ) : hold ? (
        <Release {...props} />
      ) : (
        <Decision {...props} />
      )}
    </section>
  );
}

function Release({ disposal: { id, version, hold }, healthServiceId }: Props) {
  const form = useCallForm(liftHold, {
    draftName: id,
    decides: { version, restsOn: { 'Reason for the hold': hold?.reason ?? '' } },
    defaults: { id, healthServiceId, reason: '' },
    onSaved: () => toast('The hold is lifted.'),
  });
  return (
    <Form form={form} label="Lift the hold">
      <TextField form={form} name="reason" label="Why it no longer applies" />
      <FormButtons form={form} intent="none" text="Lift the hold" />
    </Form>
  );
}

function Decision({ disposal: { id, version, request }, healthServiceId }: Props) {
  const [confirming, cancelling] = [useCommand(confirmErasure), useCommand(cancelErasure)];
  const [isUnderstood, setIsUnderstood] = useState(false);
  const isOwn = useMe().id === request?.by.id;
  const target = { id, healthServiceId };
  return (
    <>
      {isOwn ? (
        <p className="muted">Another super admin, or an administrator of this health service, must confirm it here.</p>
      ) : (
        <Checkbox
          label="This is the right patient, and I know that it cannot be undone"
          checked={isUnderstood}
          onChange={() => setIsUnderstood(!isUnderstood)}
        />
      )}
      <div className="cluster">
        {!isOwn && (
          <Button
            intent="danger"
            text="Erase the record"
            disabled={!isUnderstood}
            loading={confirming.isPending}
            onClick={() => void confirming.run(target, { version })}
          />
        )}
        <Button text="Cancel the request" onClick={() => void cancelling.run(target, { version })} />
      </div>
      <Failure error={confirming.error ?? cancelling.error} />
    </>
  );
}
