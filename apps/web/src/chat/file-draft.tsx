import { Button, Callout, InputGroup } from '@blueprintjs/core';
import { v4 as randomId } from 'uuid';
import { postFile, sealFileTitle } from '#chat/contract';
import { audienceOf, numberWarning, patientNumberIn } from '#chat/domain';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';

/** A file that has been chosen, and not yet sent. */
export interface Chosen {
  readonly file: File;
  readonly key: string;
  readonly title: string;
  /** Kept after a try, so that the next is the same request. */
  readonly sealed?: { sealedTitle: string };
}

export const chosenFile = (file: File): Chosen => ({ file, key: randomId(), title: '' });

interface Props {
  channel: string;
  threadId?: string;
  chosen: Chosen;
  /** Undefined once it is sent or cancelled. */
  onChange: (chosen: Chosen | undefined) => void;
}

/** Nothing leaves until the file has been named, and sent with the button. */
export function FileDraft({ channel, threadId, chosen, onChange }: Props) {
  const { file, key, title } = chosen;
  const [sealing, upload] = [useCommand(sealFileTitle), useCommand(postFile)];
  const isSending = sealing.isPending || upload.isPending;
  const isWide = audienceOf(channel) === 'community';
  const number = isWide && patientNumberIn(title);

  async function send() {
    upload.reset();
    const sealed = chosen.sealed ?? (await sealing.run({ title }));
    if (!sealed) return;
    onChange({ ...chosen, sealed });
    if (await upload.run({ channel, threadId, key, ...sealed, despiteWarning: Boolean(number) }, { file }))
      onChange(undefined);
  }
  return (
    <Callout
      intent={isWide ? 'warning' : 'none'}
      icon={null}
      compact
      className="stack tight"
      role="group"
      aria-label="File to send"
    >
      <strong className="chat-text">{file.name}</strong>
      {isWide && <p>Every health service will be able to open this file. Check that it identifies no patient.</p>}
      <label className="field">
        What readers will see it called, with no patient's name
        <InputGroup
          autoFocus
          autoComplete="off"
          maxLength={100}
          readOnly={isSending}
          value={title}
          onValueChange={(next) => onChange({ ...chosen, title: next, sealed: undefined })}
        />
      </label>
      {number && <p role="alert">{numberWarning(number)}</p>}
      <Failure error={sealing.error ?? upload.error} />
      <div className="cluster">
        <Button
          intent="primary"
          text={isWide ? 'Send to every health service' : 'Send the file'}
          disabled={title.trim() === ''}
          loading={isSending}
          onClick={() => void send()}
        />
        <Button text="Cancel" disabled={isSending} onClick={() => onChange(undefined)} />
      </div>
    </Callout>
  );
}
