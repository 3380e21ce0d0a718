import { Button } from '@blueprintjs/core';
import { AUDIENCES, REPORT_REASONS, moderateMessage, reportedMessages } from '#chat/contract';
import { audienceOf } from '#chat/domain';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { ConfirmButton } from '../shared/confirm-button';
import { Failure } from '../shared/failure';
import { LiveMarker } from '../shared/live/live-marker';
import { useLiveList } from '../shared/live/use-live-list';
import { Empty, Failed, Loading } from '../shared/states';
import { useTime } from '../shared/time';
import './chat.css';
import { Byline, MessageBody } from './message-body';

export function ModerationPage() {
  const time = useTime();
  const { rows, liveness, error } = useLiveList(reportedMessages);
  const moderate = useCommand(moderateMessage);
  if (!rows) return error ? <Failed error={error} /> : <Loading />;
  return (
    <div className="stack narrow">
      <LiveMarker liveness={liveness} />
      <Failure error={moderate.error} />
      {rows.length === 0 && (
        <Empty title="Nothing has been reported">Reports of your staff's messages come here, from any channel.</Empty>
      )}
      {rows
        .toSorted((a, b) => a.order - b.order)
        .map((message) => (
          <article key={message.id} className="card stack">
            <div className="cluster spread">
              <Byline message={message} />
              <Badge>{AUDIENCES[audienceOf(message.channel)]}</Badge>
            </div>
            <MessageBody message={message} />
            {message.reports.map(({ by, at, reason }) => (
              <p key={by.id} className="muted">{`${REPORT_REASONS[reason]}: ${time.signed(by, at)}`}</p>
            ))}
            <div className="cluster">
              <ConfirmButton
                intent="danger"
                text="Remove it"
                warning="Its words and any file go for everyone, and cannot be brought back."
                onConfirm={() => void moderate.run({ id: message.id, verdict: 'removed' })}
              />
              <Button text="Keep it" onClick={() => void moderate.run({ id: message.id, verdict: 'kept' })} />
            </div>
          </article>
        ))}
    </div>
  );
}
