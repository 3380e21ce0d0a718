import { Button } from '@blueprintjs/core';
import { EyeOpenIcon, HeartIcon, HelpIcon, MoreIcon, ThumbsUpIcon, TickIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import {
  REPORT_REASONS,
  deleteMessage,
  editMessage,
  moderateMessage,
  reactToMessage,
  reportMessage,
} from '#chat/contract';
import type { Colleague, MessageRow, ReactionName } from '#chat/contract';
import { groupBy, keysOf, plural } from '#kernel';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { hasDraft } from '../shared/form/use-call-form';
import { useMe } from '../shared/me';
import { toast } from '../shared/toast';
import { EditForm } from './edit-form';
import { Byline, MessageBody } from './message-body';

const ICONS = {
  agree: <ThumbsUpIcon />,
  done: <TickIcon />,
  looking: <EyeOpenIcon />,
  thanks: <HeartIcon />,
  unsure: <HelpIcon />,
};

interface Props {
  message: MessageRow;
  mentionable: Colleague[];
  onThread?: (id: string) => void;
}

export function Message({ message, mentionable, onThread }: Props) {
  const me = useMe();
  const { id, author, gone, reactions, replies } = message;
  const [react, remove] = [useCommand(reactToMessage), useCommand(deleteMessage)];
  const [report, moderate] = [useCommand(reportMessage), useCommand(moderateMessage)];
  const [mode, setMode] = useState<'actions' | 'reporting' | 'deleting'>();
  const [isEditing, setEditing] = useState(() => hasDraft(me.id, editMessage, id));
  const isMine = author.id === me.id;

  const then = (work: Promise<unknown>, news?: string) =>
    void work.then((done) => {
      if (done) setMode(undefined);
      if (done && news) toast(news);
    });
  const isOn = (name: ReactionName) => reactions.some(({ reaction, by }) => reaction === name && by.id === me.id);
  const toggle = (reaction: ReactionName) => () => then(react.run({ id, reaction, isOn: !isOn(reaction) }));
  function reply() {
    setMode(undefined);
    onThread?.(id);
  }
  function startEditing() {
    setEditing(true);
    setMode(undefined);
  }

  return (
    <article className={`chat-message ${message.mentions.some((each) => each.id === me.id) ? 'mentions-me' : ''}`}>
      <div className="chat-byline">
        <Byline message={message} />
        {!gone && (
          <Button
            size="small"
            variant="minimal"
            icon={<MoreIcon />}
            aria-label="Actions"
            aria-expanded={mode !== undefined}
            onClick={() => setMode(mode ? undefined : 'actions')}
          />
        )}
      </div>
      {isEditing && !gone ? (
        <EditForm message={message} mentionable={mentionable} onClose={() => setEditing(false)} />
      ) : (
        <MessageBody message={message} />
      )}
      <div className="cluster">
        {[...groupBy(reactions, ({ reaction }) => reaction)].map(([name, given]) => (
          <Button
            key={name}
            size="small"
            variant="outlined"
            active={isOn(name)}
            aria-pressed={isOn(name)}
            aria-label={`${name}: ${given.length}`}
            title={given.map(({ by }) => by.name).join(', ')}
            icon={ICONS[name]}
            text={given.length}
            onClick={toggle(name)}
          />
        ))}
        {onThread && replies > 0 && (
          <Button
            size="small"
            variant="minimal"
            intent="primary"
            text={plural(replies, 'reply', 'replies')}
            onClick={() => onThread(id)}
          />
        )}
      </div>
      {!gone && (
        <div className="cluster">
          {mode === 'actions' && (
            <>
              {keysOf(ICONS).map((name) => (
                <Button
                  key={name}
                  size="small"
                  aria-label={`React: ${name}`}
                  title={name}
                  icon={ICONS[name]}
                  onClick={toggle(name)}
                />
              ))}
              {onThread && <Button size="small" text="Reply" onClick={reply} />}
              {isMine && <Button size="small" text="Edit" onClick={startEditing} />}
              {!isMine && <Button size="small" text="Report" onClick={() => setMode('reporting')} />}
              {(isMine || moderate.allowed) && (
                <Button size="small" text={isMine ? 'Delete' : 'Remove'} onClick={() => setMode('deleting')} />
              )}
            </>
          )}
          {mode === 'deleting' && (
            <Button
              size="small"
              intent="danger"
              text="Delete it for everyone"
              onClick={() => then(isMine ? remove.run({ id }) : moderate.run({ id, verdict: 'removed' }))}
            />
          )}
          {mode === 'reporting' &&
            keysOf(REPORT_REASONS).map((reason) => (
              <Button
                key={reason}
                size="small"
                text={REPORT_REASONS[reason]}
                onClick={() => then(report.run({ id, reason }), 'Reported to the moderators.')}
              />
            ))}
        </div>
      )}
      <Failure error={react.error ?? remove.error ?? report.error ?? moderate.error} />
    </article>
  );
}
