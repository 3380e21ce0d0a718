import { Button, Callout } from '@blueprintjs/core';
import { checkDisagreement, type Disagreement } from '#patients/contract';
import { useCommand } from '../api/use-command';
import { Failure } from '../failure';

/** What a patient's sources tell differently, each with a way to say that it has been looked into. */
export function Disagreements({ patientId, items }: { patientId: string; items: readonly Disagreement[] }) {
  const check = useCommand(checkDisagreement);
  if (items.length === 0) return null;
  return (
    <Callout intent="warning" role="group" aria-label="Sources disagree" className="stack tight">
      <strong>Sources disagree</strong>
      <Failure error={check.error} />
      {items.map(({ key, text }) => (
        <div key={key} className="cluster spread">
          <span id={`disagreement-${patientId}-${key}`}>{text}</span>
          {check.allowed && (
            <Button
              size="small"
              text="It is right as shown"
              aria-describedby={`disagreement-${patientId}-${key}`}
              disabled={check.isPending}
              onClick={() => void check.run({ id: patientId, key })}
            />
          )}
        </div>
      ))}
    </Callout>
  );
}
