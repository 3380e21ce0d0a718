import { Button, Callout } from '@blueprintjs/core';
import { Link } from 'react-router';
import { answerStarterUpdate, listStarterUpdates } from '#pathways/contract';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { ConfirmButton } from '../../shared/confirm-button';
import '../../shared/disclosure.css';
import { Failure } from '../../shared/failure';
import { toast } from '../../shared/toast';
import { Changes } from '../review/changes';

/** The starters that have been rewritten since this service added them. */
export function StarterUpdates() {
  const { run, isPending, error } = useCommand(answerStarterUpdate);
  const { updates = [] } = useCall(listStarterUpdates, {}).data ?? {};
  const answer = (id: string, draftVersion: number, take: boolean) =>
    void run({ id, draftVersion, take }).then(
      (done) => done && take && toast('The draft is now the new starter. Submit it for review.'),
    );
  return (
    <>
      <Failure error={error} />
      {updates.map(({ id, title, draftVersion, isEdited, changes }) => (
        <Callout key={id} intent="primary" className="stack tight" role="group" aria-label={`New starter: ${title}`}>
          <p>
            There is a new starter for <Link to={`/Dashboard?pathway=${id}`}>{title}</Link>. Taking it replaces the
            draft
            {isEdited && ', with your own changes to it'}. What is live stays until the new one is reviewed and
            published.
          </p>
          <details className="card">
            <summary>The differences from your draft</summary>
            <Changes changes={changes} />
          </details>
          <div className="cluster">
            {isEdited ? (
              <ConfirmButton
                text="Take the new starter"
                warning="Your changes to this draft will be replaced."
                onConfirm={() => answer(id, draftVersion, true)}
              />
            ) : (
              <Button text="Take the new starter" disabled={isPending} onClick={() => answer(id, draftVersion, true)} />
            )}
            <ConfirmButton
              text="Keep ours"
              warning="This starter will not be offered again."
              onConfirm={() => answer(id, draftVersion, false)}
            />
          </div>
        </Callout>
      ))}
    </>
  );
}
