import { Button } from '@blueprintjs/core';
import type { SignIn } from '#identity/contract';
import { Badge } from '../shared/badge';
import { useTime } from '../shared/time';

export function SignIns({ signIns, onEnd }: { signIns: SignIn[]; onEnd: (signInId: string) => void }) {
  const time = useTime();
  if (signIns.length === 0) return <p className="muted">No open session or registered device.</p>;
  return (
    <ul className="plain-list stack">
      {signIns.map(({ id, kind, name, since, isCurrent }) => (
        <li key={id} className="cluster spread">
          <span>
            {name} <span className="muted">since {time.at(since)}</span>
          </span>
          {isCurrent ? (
            <Badge>This one</Badge>
          ) : (
            <Button text={kind === 'device' ? 'Remove the device' : 'End the session'} onClick={() => onEnd(id)} />
          )}
        </li>
      ))}
    </ul>
  );
}
