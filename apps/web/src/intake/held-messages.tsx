import { Button } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { confirmSamePerson, discardMessage, listHeldMessages, retryMessage } from '#intake/contract';
import { plural } from '#kernel';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { ConfirmButton } from '../shared/confirm-button';
import { Failure } from '../shared/failure';
import { Loaded } from '../shared/states';
import { useTime } from '../shared/time';
import { toast } from '../shared/toast';

function SamePerson({ id, patientId }: { id: string; patientId: string }) {
  const confirm = useCommand(confirmSamePerson);
  const [isAsking, setAsking] = useState(false);
  async function apply() {
    const receipt = await confirm.run({ id, patientId });
    if (receipt) toast(receipt.problems.length === 0 ? 'The message is taken in.' : 'The message is still held.');
    setAsking(false);
  }
  return (
    <div className="stack tight">
      <Failure error={confirm.error} />
      {isAsking && (
        <p>All that the message says will go on this record, with its name and birth date. This cannot be undone.</p>
      )}
      <div className="cluster">
        <Link to={`/Patients/${patientId}`}>Open the record</Link>
        {isAsking ? (
          <>
            <Button size="small" text="Cancel" onClick={() => setAsking(false)} />
            <Button
              size="small"
              intent="danger"
              text="Put it on this record"
              disabled={confirm.isPending}
              onClick={() => void apply()}
            />
          </>
        ) : (
          <Button size="small" text="This is the same person" onClick={() => setAsking(true)} />
        )}
      </div>
    </div>
  );
}

export function HeldMessages() {
  const time = useTime();
  const call = useCall(listHeldMessages, {});
  const [retry, discard] = [useCommand(retryMessage), useCommand(discardMessage)];

  async function tryAgain(ids: string[]) {
    let used = 0;
    for (const id of ids.toReversed()) used += Number((await retry.run({ id }))?.problems.length === 0);
    toast(`${plural(used, 'message')} taken in, ${ids.length - used} still held.`);
  }

  return (
    <section className="card stack" aria-label="Held messages">
      <h2>Messages that could not be used</h2>
      <Failure error={retry.error ?? discard.error} />
      <Loaded call={call}>
        {({ total, messages }) => (
          <>
            <div className="cluster spread">
              <p>{total === 0 ? 'None is waiting.' : `${plural(total, 'message')} waiting, each for up to 30 days.`}</p>
              {total > 1 && (
                <Button
                  text={`Retry these ${messages.length}`}
                  disabled={retry.isPending}
                  onClick={() => void tryAgain(messages.map(({ id }) => id))}
                />
              )}
            </div>
            {messages.map(({ id, sender, label, reason, receivedAt, doubtedPatientId }) => (
              <div key={id} className="cluster spread">
                <div>
                  {reason}
                  <div className="muted">{[label, sender, time.at(receivedAt)].filter(Boolean).join(' · ')}</div>
                  {doubtedPatientId && <SamePerson id={id} patientId={doubtedPatientId} />}
                </div>
                <div className="cluster">
                  <Button size="small" text="Retry" disabled={retry.isPending} onClick={() => void tryAgain([id])} />
                  <ConfirmButton
                    size="small"
                    text="Delete"
                    warning="What this message says will never reach the chart."
                    onConfirm={() => void discard.run({ id })}
                  />
                </div>
              </div>
            ))}
          </>
        )}
      </Loaded>
    </section>
  );
}
