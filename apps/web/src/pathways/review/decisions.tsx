import { Button, HTMLSelect } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { listServiceNames } from '#health-services/contract';
import { PUBLISHERS, addToDay, unique, type OutputOf } from '#kernel';
import { STATUSES, approveContent, publishPathway, reconfirmContent, retireContent } from '#pathways/contract';
import { rollContentBack, sendContentBack, sharePathway, type getPublication } from '#pathways/contract';
import { isUnderReview } from '#pathways/domain';
import { publishToolkit } from '#toolkits/contract';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { Failure } from '../../shared/failure';
import { ChangedFacts } from '../../shared/form/clashes';
import { changedFacts } from '../../shared/form/draft';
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

/** What a publisher's decision rests on. Comments are not among it. */
const factsOf = ({ submission, live }: Reviewed) => ({
  Submission: submission ? `Draft ${submission.draftVersion}, from ${submission.by.name}: ${submission.note}` : '',
  Status: submission ? STATUSES[submission.status] : '',
  'Live version': String(live ?? ''),
});

interface FoldedProps {
  title: string;
  isOffered: boolean;
  children: (close: () => void) => ReactNode;
}

/** A form that begins from what is on screen when it is unfolded, and then stays, whatever a colleague does. */
function Folded({ title, isOffered, children }: FoldedProps) {
  const [isOpen, setIsOpen] = useState(false);
  if (!isOffered && !isOpen) return null;
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>{title}…</summary>
      {isOpen && children(() => setIsOpen(false))}
    </details>
  );
}

interface FormProps extends Props {
  onClose?: () => void;
}

const ending = (message: string, onClose?: () => void) => ({
  onCancel: onClose,
  onSaved() {
    toast(message);
    onClose?.();
  },
});

function WithReason(props: FormProps & { call: typeof retireContent; action: string; hint: string }) {
  const { publication, call, action, hint, onClose } = props;
  const form = useCallForm(call, {
    draftName: publication.id,
    defaults: { id: publication.id, reason: '' },
    decides: { version: publication.version, restsOn: factsOf(publication) },
    ...ending('Done.', onClose),
  });
  return (
    <Form form={form} label={action}>
      <TextField form={form} name="reason" label="Reason" lines={2} hint={hint} />
      <FormButtons form={form} intent="danger" text={action} />
    </Form>
  );
}

function WithDate({ publication, call, action, onClose }: FormProps & { call: typeof publishPathway; action: string }) {
  const form = useCallForm(call, {
    // A try at publishing one submission must not be taken for a try at the next.
    draftName: `${publication.id} ${onClose ? 'live' : publication.versions.length}`,
    defaults: { id: publication.id, reviewDue: addToDay(useTime().today, { years: 2 }) },
    decides: { version: publication.version, restsOn: factsOf(publication) },
    ...ending('Done. Users have it now.', onClose),
  });
  return (
    <Form form={form} label={action}>
      <TextField form={form} name="reviewDue" label="Next review" type="date" />
      <FormButtons form={form} text={action} />
    </Form>
  );
}

function RollBack({ publication, numbers, onClose }: FormProps & { numbers: number[] }) {
  // The choice must not move to another version because a colleague has rolled back meanwhile.
  const [number] = useState(numbers[0]);
  const form = useCallForm(rollContentBack, {
    draftName: publication.id,
    defaults: { id: publication.id, number, reason: '' },
    decides: { version: publication.version, restsOn: factsOf(publication) },
    ...ending('Done. Users have it now.', onClose),
  });
  const { field } = useController({ control: form.fields.control, name: 'number' });
  return (
    <Form form={form} label="Roll back">
      <HTMLSelect
        aria-label="Version"
        value={field.value}
        options={unique([...numbers, field.value])}
        onChange={({ target }) => field.onChange(Number(target.value))}
      />
      <TextField form={form} name="reason" label="Reason" />
      <FormButtons form={form} intent="danger" text={`Make version ${field.value} live`} />
    </Form>
  );
}

function Share({ publication: { id }, names, onClose }: FormProps & { names: string[] }) {
  const form = useCallForm(sharePathway, {
    draftName: id,
    defaults: { id, healthService: '' },
    ...ending('Shared. Their builders have been told.', onClose),
  });
  return (
    <Form form={form} label="Share">
      <SelectField
        form={form}
        name="healthService"
        label="Health service"
        blank="Choose"
        options={Object.fromEntries(names.map((name) => [name, name]))}
        hint="They get a copy of the live version and its files, without your referral addresses."
      />
      <FormButtons form={form} text="Share" />
    </Form>
  );
}

/** A newer submission may come on screen while the reviewer reads. It is not the one that they have read. */
function Approval({ publication }: Props) {
  const { id, version } = publication;
  const approval = useCommand(approveContent);
  const [seen, setSeen] = useState(factsOf(publication));
  const facts = changedFacts(seen, factsOf(publication));
  return (
    <>
      <ChangedFacts facts={facts} onRead={() => setSeen(factsOf(publication))} />
      <div>
        <Button
          intent="primary"
          text="Approve"
          disabled={facts.length > 0}
          loading={approval.isPending}
          onClick={() => void approval.run({ id }, { version })}
        />
      </div>
      <Failure error={approval.error} />
    </>
  );
}

export function Decisions({ publication }: Props) {
  const { subject, submission, live, versions } = publication;
  const [own, mayDecide] = [useMe().healthService.id, useMay(PUBLISHERS)];
  const services = useCall(listServiceNames, {}, { enabled: mayDecide && live !== null }).data?.services ?? [];
  if (!mayDecide) return null;
  const names = services.filter(({ id }) => id !== own).map(({ name }) => name);
  const numbers = versions
    .map(({ number }) => number)
    .filter((number) => number !== live)
    .reverse();
  return (
    <section className="card stack" aria-label="Decide">
      <h3>Decide</h3>
      {submission && (
        <p className="muted">Written by {submission.authors.map(({ name }) => name).join(', ') || 'nobody here'}.</p>
      )}
      {submission?.status === 'inReview' && <Approval publication={publication} />}
      {submission?.status === 'approved' && (
        <WithDate
          publication={publication}
          call={subject === 'pathway' ? publishPathway : publishToolkit}
          action="Publish"
        />
      )}
      <Folded title="Send back" isOffered={isUnderReview(publication)}>
        {(onClose) => (
          <WithReason
            publication={publication}
            onClose={onClose}
            call={sendContentBack}
            action="Send back"
            hint="Its builders are told."
          />
        )}
      </Folded>
      <Folded title={live ? 'Roll back' : 'Bring a version back'} isOffered={numbers.length > 0}>
        {(onClose) => <RollBack publication={publication} numbers={numbers} onClose={onClose} />}
      </Folded>
      <Folded title="Keep the live version until a new date" isOffered={live !== null}>
        {(onClose) => <WithDate publication={publication} onClose={onClose} call={reconfirmContent} action="Keep it" />}
      </Folded>
      <Folded
        title="Share with another health service"
        isOffered={live !== null && subject === 'pathway' && names.length > 0}
      >
        {(onClose) => <Share publication={publication} names={names} onClose={onClose} />}
      </Folded>
      <Folded title="Retire" isOffered={live !== null}>
        {(onClose) => (
          <WithReason
            publication={publication}
            onClose={onClose}
            call={retireContent}
            action="Retire"
            hint="It leaves the viewer, and whoever followed it in the last 90 days is told."
          />
        )}
      </Folded>
    </section>
  );
}
