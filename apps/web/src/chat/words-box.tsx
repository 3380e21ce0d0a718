import { Button, Callout, TextArea } from '@blueprintjs/core';
import { useRef, type ReactNode } from 'react';
import { MAX_TEXT } from '#chat/contract';
import { audienceOf, numberWarning, patientNumberIn } from '#chat/domain';
import type { Person } from '#kernel';

export const wordsOf = (text: string, people: Person[]) => ({
  text,
  mentions: people.filter(({ name }) => text.includes(`@${name}`)).map(({ id }) => id),
});

interface Props {
  label: string;
  channel: string;
  text: string;
  mentionable: Person[];
  onChange: (text: string) => void;
  onSubmit: (despiteWarning: boolean) => void;
  /** The buttons beside the box. `send` does nothing while a warning stands. */
  children: (send: () => void) => ReactNode;
}

/** Where a message is written or edited. It offers names after an @, and warns of a patient number. */
export function WordsBox({ label, channel, text, mentionable, onChange, onSubmit, children }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const number = audienceOf(channel) === 'community' && patientNumberIn(text);
  const begun = /(?:^|\s)@([^@\n]{0,30})$/.exec(text)?.[1];
  const offered =
    begun === undefined
      ? []
      : mentionable.filter(({ name }) => name.toLowerCase().includes(begun.toLowerCase())).slice(0, 5);
  const send = () => !number && onSubmit(false);
  const completed = ({ name }: Person) => `${text.slice(0, text.lastIndexOf('@'))}@${name} `;

  return (
    <>
      {number && (
        <Callout intent="warning" role="alert">
          {numberWarning(number)} <Button size="small" text="It is not one: send" onClick={() => onSubmit(true)} />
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
            if (first && first.name !== begun) onChange(completed(first));
            else send();
          }}
        />
        {children(send)}
      </div>
    </>
  );
}
