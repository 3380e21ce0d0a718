import { Button, HTMLSelect } from '@blueprintjs/core';
import { useState } from 'react';
import { listServiceNames } from '#health-services/contract';
import { PUBLISHERS, addToDay, type OutputOf } from '#kernel';
import { approveContent, publishPathway, reconfirmContent, retireContent } from '#pathways/contract';
import { rollContentBack, sendContentBack, sharePathway, type getPublication } from '#pathways/contract';
import { publishToolkit } from '#toolkits/contract';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { Failure } from '../../shared/failure';
import { SelectField, TextField } from '../../shared/form/fields';
import { Form, FormButtons } from '../../shared/form/form';
import { useCallForm } from '../../shared/form/use-call-form';
import { useMay, useMe } from '../../shared/me';
import { useTime } from '../../shared/time';
import { toast } from '../../shared/toast';

export type Reviewed = OutputOf<typeof getPublication>;

interface Props {
  publication: Reviewed;
}

function WithReason({
  publication: { id, version },
  call,
  action,
  hint,
}: Props & { call: typeof retireContent; action: string; hint: string }) {
  const form = useCallForm(call, {
    draftName: id,
    defaults: { id, reason: '' },
    decides: { version, restsOn: { Version: String(version) } },
    onSaved: () => toast('Done.'),
  });
  return (
    <details>
      <summary>{action}…</summary>
      <Form form={form} label={action}>
        <TextField form={form} name="reason" label="Reason" lines={2} hint={hint} />
        <FormButtons form={form} intent="danger" text={action} />
      </Form>
    </details>
  );
}

function WithDate({
  publication: { id, version },
  call,
  action,
}: Props & { call: typeof publishPathway; action: string }) {
  const reviewDue = addToDay(useTime().today, { years: 2 });
  const form = useCallForm(call, {
    draftName: id,
    defaults: { id, reviewDue },
    decides: { version, restsOn: { Version: String(version) } },
    onSaved: () => toast('Done. Users have it now.'),
  });
  return (
    <Form form={form} label={action}>
      <TextField form={form} name="reviewDue" label="Next review" type="date" />
      <FormButtons form={form} text={action} />
    </Form>
  );
}

function RollBack({ publication: { id, version, versions, live } }: Props) {
  const numbers = versions
    .map(({ number }) => number)
    .filter((number) => number !== live)
    .reverse();
  const [wanted, setWanted] = useState<number>();
  const number = numbers.find((each) => each === wanted) ?? numbers[0];
  const [reason, setReason] = useState('');
  const { run, isPending, error } = useCommand(rollContentBack);
  if (!number) return null;
  return (
    <details>
      <summary>{live ? 'Roll back' : 'Bring a version back'}…</summary>
      <div className="stack" role="group" aria-label="Roll back">
        <HTMLSelect
          aria-label="Version"
          value={number}
          options={numbers}
          onChange={({ target }) => setWanted(Number(target.value))}
        />
        <label className="field">
          <strong>Reason</strong>
          <input
            className="bp6-input"
            maxLength={1000}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
        </label>
        <Failure error={error} />
        <div>
          <Button
            intent="danger"
            text={`Make version ${number} live`}
            disabled={!reason.trim()}
            loading={isPending}
            onClick={() => void run({ id, number, reason }, { version })}
          />
        </div>
      </div>
    </details>
  );
}

function Share({ publication: { id } }: Props) {
  const own = useMe().healthService.id;
  const others = useCall(listServiceNames, {}).data?.services.filter((service) => service.id !== own) ?? [];
  const form = useCallForm(sharePathway, {
    draftName: id,
    defaults: { id, healthService: '' },
    onSaved: () => toast('Shared. Their builders have been told.'),
  });
  if (others.length === 0) return null;
  return (
    <details>
      <summary>Share with another health service…</summary>
      <Form form={form} label="Share">
        <SelectField
          form={form}
          name="healthService"
          label="Health service"
          blank="Choose"
          options={Object.fromEntries(others.map(({ name }) => [name, name]))}
          hint="They get a copy of the live version and its files, without your referral addresses."
        />
        <FormButtons form={form} text="Share" />
      </Form>
    </details>
  );
}

export function Decisions({ publication }: Props) {
  const { id, version, subject, submission, live } = publication;
  const approval = useCommand(approveContent);
  if (!useMay(PUBLISHERS)) return null;
  return (
    <section className="card stack" aria-label="Decide">
      <h3>Decide</h3>
      {submission && (
        <p className="muted">Written by {submission.authors.map(({ name }) => name).join(', ') || 'nobody here'}.</p>
      )}
      {submission?.status === 'inReview' && (
        <div>
          <Button
            intent="primary"
            text="Approve"
            loading={approval.isPending}
            onClick={() => void approval.run({ id }, { version })}
          />
        </div>
      )}
      <Failure error={approval.error} />
      {submission?.status === 'approved' && (
        <WithDate
          publication={publication}
          call={subject === 'pathway' ? publishPathway : publishToolkit}
          action="Publish"
        />
      )}
      {submission && submission.status !== 'sentBack' && (
        <WithReason publication={publication} call={sendContentBack} action="Send back" hint="Its builders are told." />
      )}
      <RollBack publication={publication} />
      {live !== null && (
        <>
          <details>
            <summary>Keep the live version until a new date…</summary>
            <WithDate publication={publication} call={reconfirmContent} action="Keep it" />
          </details>
          {subject === 'pathway' && <Share publication={publication} />}
          <WithReason
            publication={publication}
            call={retireContent}
            action="Retire"
            hint="It leaves the viewer, and whoever followed it in the last 90 days is told."
          />
        </>
      )}
    </section>
  );
}
