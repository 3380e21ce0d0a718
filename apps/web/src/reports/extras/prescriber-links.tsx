import { Button, HTMLSelect, Switch } from '@blueprintjs/core';
import { getReportSettings, linkPrescriber, listPrescriberLinks, scheduleFeedback } from '#reports/contract';
import { useState } from 'react';
import { useCall } from '../../shared/api/use-call';
import { useCommand } from '../../shared/api/use-command';
import { Failure } from '../../shared/failure';
import { Loaded } from '../../shared/states';
import { SimpleTable } from '../../shared/table/simple-table';
import { useTime } from '../../shared/time';
import '../../shared/disclosure.css';

function Links() {
  const [settings, links] = [useCall(getReportSettings, {}), useCall(listPrescriberLinks, {})];
  const [linking, scheduling, time] = [useCommand(linkPrescriber), useCommand(scheduleFeedback), useTime()];
  const dueAt = settings.data?.feedbackDueAt;
  return (
    <div className="stack">
      <p>
        A prescriber sees their own figures on My prescribing once you link their name to their account. Anyone can
        change their account's name, so check the e-mail address.
      </p>
      <Switch
        label="E-mail each linked prescriber a link to their figures every quarter"
        checked={Boolean(dueAt)}
        disabled={!settings.data}
        onChange={() => void scheduling.run({ isOn: !dueAt })}
      />
      {dueAt && <p className="muted">The next is due {time.at(dueAt)}.</p>}
      <Failure error={linking.error ?? scheduling.error} />
      <Loaded call={links}>
        {({ prescribers, accounts }) => (
          <SimpleTable
            label="Prescribers"
            headers={['Name on orders', 'Account', 'Account of the same name']}
            rows={prescribers.map(({ name, userId, likelyId }) => {
              const likely = accounts.find(({ id }) => id === likelyId && !userId);
              return [
                name,
                <HTMLSelect
                  key="account"
                  aria-label={`Account of ${name}`}
                  value={userId ?? ''}
                  options={[
                    { value: '', label: 'Not linked' },
                    ...accounts.map((account) => ({ value: account.id, label: `${account.name}, ${account.email}` })),
                  ]}
                  onChange={({ target }) => void linking.run({ name, userId: target.value || null })}
                />,
                likely && (
                  <Button
                    size="small"
                    text={`Link ${likely.email}`}
                    onClick={() => void linking.run({ name, userId: likely.id })}
                  />
                ),
              ];
            })}
          />
        )}
      </Loaded>
    </div>
  );
}

export function PrescriberLinks() {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className="card no-print" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Give prescribers their own figures</summary>
      {isOpen && <Links />}
    </details>
  );
}
