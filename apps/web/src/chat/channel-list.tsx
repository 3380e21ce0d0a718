import { Button, HTMLSelect, InputGroup } from '@blueprintjs/core';
import { useState } from 'react';
import { AUDIENCES, chatPresence } from '#chat/contract';
import { audienceOf, audiencesOf, directChannel, membersOf } from '#chat/domain';
import { useMe } from '../shared/me';
import { usePresence } from '../shared/presence';
import type { Channels } from './use-channels';

interface Props extends Channels {
  open: string;
  onOpen: (channel: string) => void;
}

export function ChannelList({ channels, people, titleOf, open, onOpen }: Props) {
  const me = useMe();
  const online = new Set(usePresence(chatPresence, 'online').map(({ id }) => id));
  return (
    <nav className="stack" aria-label="Channels">
      {audiencesOf(me).map((audience) => (
        <div key={audience} role="group" aria-label={AUDIENCES[audience]}>
          <p className="chat-group">{AUDIENCES[audience]}</p>
          {channels
            .filter(({ channel }) => audienceOf(channel) === audience)
            .sort((a, b) => titleOf(a.channel).localeCompare(titleOf(b.channel)))
            .map(({ channel, unread }) => (
              <button
                key={channel}
                className="chat-channel"
                aria-current={channel === open}
                onClick={() => onOpen(channel)}
              >
                <span>{titleOf(channel)}</span>
                {membersOf(channel).some((id) => online.has(id)) && <span className="badge good">online</span>}
                {unread > 0 && (
                  <span className="badge danger">
                    {unread}
                    <span className="visually-hidden"> unread</span>
                  </span>
                )}
              </button>
            ))}
        </div>
      ))}
      <HTMLSelect
        fill
        aria-label="Message a colleague"
        value=""
        onChange={({ target }) => onOpen(directChannel(me.id, target.value))}
      >
        <option value="">Message a colleague…</option>
        {people
          .filter(({ id }) => id !== me.id)
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {online.has(id) ? `${name} (online)` : name}
            </option>
          ))}
      </HTMLSelect>
      <NewChannel onOpen={onOpen} />
    </nav>
  );
}

function NewChannel({ onOpen }: Pick<Props, 'onOpen'>) {
  const audiences = audiencesOf(useMe()).filter((each) => each !== 'direct');
  const [draft, setDraft] = useState<{ audience: string; name: string }>();
  if (!draft)
    return <Button variant="outlined" text="New channel" onClick={() => setDraft({ audience: 'service', name: '' })} />;
  const name = draft.name
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-');
  return (
    <form
      className="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        onOpen(`${draft.audience}:${name}`);
        setDraft(undefined);
      }}
    >
      <InputGroup
        autoFocus
        aria-label="Channel name"
        placeholder="Name"
        maxLength={40}
        value={draft.name}
        onValueChange={(text) => setDraft({ ...draft, name: text })}
      />
      <HTMLSelect
        fill
        aria-label="Who reads it"
        value={draft.audience}
        options={audiences.map((value) => ({ value, label: AUDIENCES[value] }))}
        onChange={({ target }) => setDraft({ ...draft, audience: target.value })}
      />
      <p className="muted">Others see it once it has a message.</p>
      <div className="cluster">
        <Button type="submit" intent="primary" text="Open it" disabled={!name} />
        <Button text="Cancel" onClick={() => setDraft(undefined)} />
      </div>
    </form>
  );
}
