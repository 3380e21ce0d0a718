import { Button, Tag } from '@blueprintjs/core';
import { LinkIcon, PaperclipIcon, SendMessageIcon } from '@blueprintjs/icons';
import { useEffect, useRef, useState } from 'react';
import { v4 as randomId } from 'uuid';
import { z } from 'zod';
import { MAX_FILE_BYTES, card as aCard, postMessage, type Colleague } from '#chat/contract';
import { onCredentialsChange } from '../shared/api/credentials';
import { Failure } from '../shared/failure';
import { useMe } from '../shared/me';
import { readStored } from '../shared/storage';
import { CardPicker, type Picked } from './card-picker';
import { FileDraft, chosenFile, type Chosen } from './file-draft';
import { useOutbox } from './outbox';
import { WordsBox, mentionsOf } from './words-box';

const TYPING_MS = 6000;

const draftSchema = z.object({ text: z.string(), card: z.object({ card: aCard, label: z.string() }).optional() });
const EMPTY: z.infer<typeof draftSchema> = { text: '' };

/** A file cannot be kept in the tab's storage, so it outlives a change of channel and not a reload. */
const chosenFiles = new Map<string, Chosen>();
onCredentialsChange(() => chosenFiles.clear());

interface Props {
  channel: string;
  threadId?: string;
  mentionable: Colleague[];
  onTyping: (isTyping: boolean) => void;
}

export function Composer({ channel, threadId, mentionable, onTyping }: Props) {
  const draftKey = `wardlight.draft ${useMe().id} chat ${channel} ${threadId}`;
  const { outbox } = useOutbox();
  const chooser = useRef<HTMLInputElement>(null);
  const [kept] = useState(() => readStored(sessionStorage, draftKey, draftSchema));
  const [{ text, card }, setDraft] = useState(kept ?? EMPTY);
  const [isRestored, setRestored] = useState(kept !== undefined);
  const [isPicking, setPicking] = useState(false);
  const [slip, setSlip] = useState<Error>();
  const [chosen, setChosen] = useState(chosenFiles.get(draftKey));

  useEffect(() => {
    onTyping(text !== '');
    const timer = setTimeout(() => onTyping(false), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text, onTyping]);

  function change(next: z.infer<typeof draftSchema>) {
    setDraft(next);
    setRestored(false);
    if (next.text || next.card) sessionStorage.setItem(draftKey, JSON.stringify(next));
    else sessionStorage.removeItem(draftKey);
  }

  function keepFile(next: Chosen | undefined) {
    setChosen(next);
    if (next) chosenFiles.set(draftKey, next);
    else chosenFiles.delete(draftKey);
  }

  function submit(despiteWarning: boolean) {
    if (text.trim() === '' && !card) return;
    const { data, error } = postMessage.input.safeParse({
      channel,
      threadId,
      key: randomId(),
      card: card?.card,
      text,
      mentions: mentionsOf(text, mentionable),
      despiteWarning,
    });
    setSlip(error && new Error(error.issues[0]?.message));
    if (!data) return;
    outbox.add(data);
    change(EMPTY);
    setPicking(false);
  }

  function choose(file: File) {
    const isTooBig = file.size > MAX_FILE_BYTES;
    setSlip(isTooBig ? new Error('A file can be at most 10 MB.') : undefined);
    if (!isTooBig) keepFile(chosenFile(file));
  }

  function pick(picked: Picked) {
    change({ text, card: picked });
    setPicking(false);
  }

  return (
    <div className="chat-composer stack tight">
      {isRestored && (
        <p className="muted">
          Your unsent draft is restored. <Button size="small" text="Discard it" onClick={() => change(EMPTY)} />
        </p>
      )}
      {chosen && <FileDraft channel={channel} threadId={threadId} chosen={chosen} onChange={keepFile} />}
      {isPicking && <CardPicker channel={channel} onPick={pick} />}
      {card && (
        <div>
          <Tag minimal size="large" onRemove={() => change({ text })}>
            {card.label}
          </Tag>
        </div>
      )}
      <Failure error={slip} />
      <WordsBox
        label={threadId ? 'Reply' : 'Message'}
        channel={channel}
        text={text}
        mentionable={mentionable}
        onChange={(next) => change({ text: next, card })}
        onSubmit={submit}
      >
        {(send) => (
          <>
            <Button
              variant="minimal"
              icon={<LinkIcon />}
              aria-label="Link a drug, pathway or patient"
              active={isPicking}
              onClick={() => setPicking(!isPicking)}
            />
            <Button
              variant="minimal"
              icon={<PaperclipIcon />}
              aria-label="Attach a PDF or picture"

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
          if (file) choose(file);
          target.value = '';
        }}
      />
    </div>
  );
}
