import { Button, Callout, TextArea } from '@blueprintjs/core';
import { useRef, type ReactNode } from 'react';
import { MAX_TEXT, type Colleague } from '#chat/contract';
import { audienceOf, isReader, mentionedIn, numberWarning, patientNumberIn } from '#chat/domain';
import type { Person } from '#kernel';

export const mentionsOf = (text: string, people: Person[]) => mentionedIn(text, people).map(({ id }) => id);

interface Props {
  label: string;
  channel: string;
  text: string;
  mentionable: Colleague[];
  onChange: (text: string) => void;
  onSubmit: (despiteWarning: boolean) => void;
  /** The buttons beside the box. `send` does nothing while a warning stands. */
  children: (send: () => void) => ReactNode;
}

/** Where a message is written or edited. It offers names after an @, and warns of a patient number or an absent reader. */
export function WordsBox({ label, channel, text, mentionable, onChange, onSubmit, children }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const number = audienceOf(channel) === 'community' && patientNumberIn(text);
  const readers = mentionable.filter((person) => isReader(channel, person));
  const named = mentionedIn(text, mentionable);
  const absent = named.filter(({ name }) => !readers.some((reader) => reader.name === name));
  const begun = /(?:^|\s)@([^@\n]{0,30})$/.exec(text)?.[1]?.toLowerCase();
  const offered =
    begun === undefined ? [] : readers.filter(({ name }) => name.toLowerCase().includes(begun)).slice(0, 5);
  const isWhole = named.some(({ name }) => name.toLowerCase() === begun?.trim());
  const send = () => !number && absent.length === 0 && onSubmit(false);
  const completed = ({ name }: Person) => `${text.slice(0, text.lastIndexOf('@'))}@${name} `;

  return (
    <>
      {(number || absent.length > 0) && (
        <Callout intent="warning" role="alert">
          {number && `${numberWarning(number)} `}
          {absent.length > 0 &&
            `${absent.map(({ name }) => name).join(' and ')} cannot read this channel, and will not be told. `}
          <Button
            size="small"
            text={number ? 'It is not one: send' : 'Send it anyway'}
            onClick={() => onSubmit(Boolean(number))}
          />
        </Callout>
      )}
      {offered.length > 0 && (
        <div className="cluster" role="group" aria-label="People to mention">
          {offered.map((person) => (
            <Button
              key={person.id}
              size="small"
              text={`@${person.name}`}
              onClick={() => {
                onChange(completed(person));
                box.current?.focus();
              }}
            />
          ))}
        </div>
      )}
      <div className="chat-box">
        <TextArea
          fill
          rows={Math.min(6, text.split('\n').length)}
          inputRef={box}
          aria-label={label}
          placeholder={`${label}, or @ to mention`}
          maxLength={MAX_TEXT}
          value={text}
          onChange={({ target }) => onChange(target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            const [first] = offered;
            if (first && !isWhole) onChange(completed(first));
            else send();
          }}
        />
        {children(send)}
      </div>
    </>
  );
}
