import { Button, Tag } from '@blueprintjs/core';
import { LinkIcon, PaperclipIcon, SendMessageIcon } from '@blueprintjs/icons';
import { useEffect, useRef, useState } from 'react';
import { v4 as randomId } from 'uuid';
import { z } from 'zod';
import { MAX_FILE_BYTES, postFile, postMessage } from '#chat/contract';
import type { Person } from '#kernel';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { useMe } from '../shared/me';
import { readStored } from '../shared/storage';
import { CardPicker, type Picked } from './card-picker';
import { useOutbox } from './outbox';
import { WordsBox, wordsOf } from './words-box';

const TYPING_MS = 6000;

interface Props {
  channel: string;
  threadId?: string;
  mentionable: Person[];
  onTyping: (isTyping: boolean) => void;
}

export function Composer({ channel, threadId, mentionable, onTyping }: Props) {
  const draftKey = `wardlight.draft ${useMe().id} chat ${channel} ${threadId}`;
  const { outbox } = useOutbox();
  const upload = useCommand(postFile);
  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(() => readStored(sessionStorage, draftKey, z.string()) ?? '');
  const [picked, setPicked] = useState<Picked | 'picking'>();
  const [slip, setSlip] = useState<Error>();
  const [attempt, setAttempt] = useState<{ file: File; key: string }>();
  const card = picked === 'picking' ? undefined : picked;

  useEffect(() => {
    onTyping(text !== '');
    const timer = setTimeout(() => onTyping(false), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text, onTyping]);

  function change(next: string) {
    setText(next);
    sessionStorage.setItem(draftKey, JSON.stringify(next));
  }

  function submit(despiteWarning: boolean) {
    if (text.trim() === '' && !card) return;
    const { data, error } = postMessage.input.safeParse({
      channel,
      threadId,
      key: randomId(),
      card: card?.card,
      ...wordsOf(text, mentionable),
      despiteWarning,
    });
    setSlip(error && new Error(error.issues[0]?.message));
    if (!data) return;
    outbox.add(data);
    change('');
    setPicked(undefined);
  }

  async function attach(next: { file: File; key: string }) {
    const isTooBig = next.file.size > MAX_FILE_BYTES;
    setSlip(isTooBig ? new Error('A file can be at most 10 MB.') : undefined);
    setAttempt(isTooBig ? undefined : next);
    if (!isTooBig && (await upload.run({ channel, threadId, key: next.key }, { file: next.file })))
      setAttempt(undefined);
  }

  return (
    <div className="chat-composer stack tight">
      {picked === 'picking' && <CardPicker channel={channel} onPick={setPicked} />}
      {card && (
        <div>
          <Tag minimal size="large" onRemove={() => setPicked(undefined)}>
            {card.label}
          </Tag>
        </div>
      )}
      <Failure error={slip ?? upload.error} />
      {attempt && upload.error && <Button text="Try the file again" onClick={() => void attach(attempt)} />}
      <WordsBox
        label={threadId ? 'Reply' : 'Message'}
        {...{ channel, text, mentionable }}
        onChange={change}
        onSubmit={submit}
      >
        {(send) => (
          <>
            <Button
              variant="minimal"
              icon={<LinkIcon />}
              aria-label="Link a drug, pathway or patient"
              active={picked === 'picking'}
              onClick={() => setPicked(picked === 'picking' ? undefined : 'picking')}
            />
            <Button
              variant="minimal"
              icon={<PaperclipIcon />}
              aria-label="Attach a PDF or picture"
              loading={upload.isPending}
              onClick={() => chooser.current?.click()}
            />
            <Button intent="primary" icon={<SendMessageIcon />} aria-label="Send" onClick={send} />
          </>
        )}
      </WordsBox>
      <input
        ref={chooser}
        hidden
        type="file"
        accept=".pdf,.png,.jpg,.jpeg"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void attach({ file, key: randomId() });
          target.value = '';
        }}
      />
    </div>
  );
}
