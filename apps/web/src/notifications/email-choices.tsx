import { Checkbox } from '@blueprintjs/core';
import { chooseEmail, getEmailChoices } from '#notifications/contract';
import { useCall } from '../shared/api/use-call';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { Loaded } from '../shared/states';

export function EmailChoices() {
  const { run, error } = useCommand(chooseEmail);
  return (
    <section className="card stack">
      <h2>E-mail me when</h2>
      <Failure error={error} />
      <Loaded call={useCall(getEmailChoices, {})}>
        {({ choices }) => (
          <div>
            {choices.map(({ topic, label, byEmail }) => (
              <Checkbox
                key={topic}
                label={label}
                checked={byEmail}
                onChange={() => void run({ topic, byEmail: !byEmail })}
              />
            ))}
            <p className="muted">
              {choices.length > 0 ? 'Everything also shows on the bell.' : 'Your privileges bring no notifications.'}
            </p>
          </div>
        )}
      </Loaded>
    </section>
  );
}
