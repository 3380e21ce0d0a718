import { Button, InputGroup, type ButtonProps } from '@blueprintjs/core';
import { useId, useState, type ReactNode } from 'react';
import type { CallContract } from '#kernel';
import type { Sendable } from '../shared/api/send';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { toast } from '../shared/toast';
import './stewardship.css';

interface Sending<C extends CallContract> {
  call: C;
  text: string;
  /** The version of the record that is on screen. */
  version?: number;
  done?: string;
}

/** A button that sends one command. It belongs in a `cluster`, under which any failure shows. */
export function Act<C extends CallContract>(
  props: Sending<C> & { input: Sendable<C>; intent?: ButtonProps['intent'] },
) {
  const { call, input, text, version, done, intent } = props;
  const { run, isPending, error } = useCommand(call);
  async function send() {
    if ((await run(input, { version })) !== undefined && done) toast(done);
  }
  return (
    <>
      <Button size="small" {...{ text, intent }} loading={isPending} onClick={() => void send()} />
      {error && (
        <div className="under-actions">
          <Failure error={error} />
        </div>
      )}
    </>
  );
}

/** A button in a `cluster` that opens something under it. */
export function Reveal({ text, children }: { text: string; children: (close: () => void) => ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" text={text} active={isOpen} aria-expanded={isOpen} onClick={() => setOpen(!isOpen)} />
      {isOpen && <div className="under-actions revealed stack">{children(() => setOpen(false))}</div>}
    </>
  );
}

interface Asking<C extends CallContract> extends Sending<C> {
  label: string;
  confirm: string;
  type?: 'number' | 'date';
  initial?: string;
  /** The command's input, given the answer. */
  input: (answer: string) => Sendable<C>;
}

/** A command that needs one short answer first, such as a reason. */
export function Ask<C extends CallContract>(props: Asking<C>) {
  return <Reveal text={props.text}>{(close) => <Answer {...props} onSent={close} />}</Reveal>;
}

export function Answer<C extends CallContract>(props: Omit<Asking<C>, 'text'> & { onSent: () => void }) {
  const { call, label, confirm, type, initial = '', input, version, done, onSent } = props;
  const id = useId();
  const [answer, setAnswer] = useState(initial);
  const { run, isPending, error } = useCommand(call);
  async function send() {
    if ((await run(input(answer), { version })) === undefined) return;
    if (done) toast(done);
    onSent();
  }
  return (
    <form
      className="stack tight"
      aria-label={confirm}
      onSubmit={(event) => {
        event.preventDefault();
        void send();
      }}
    >
      <label htmlFor={id}>{label}</label>
      <div className="answer">
        <InputGroup
          {...{ id, type }}
          required
          fill
          autoComplete="off"
          maxLength={500}
          value={answer}
          onValueChange={setAnswer}
        />
        <Button type="submit" intent="primary" text={confirm} loading={isPending} />
      </div>
      <Failure error={error} />
    </form>
  );
}

export function Retract<C extends CallContract>({ call, input }: { call: C; input: (why: string) => Sendable<C> }) {
  return (
    <Ask
      {...{ call, input }}
      text="Entered in error"
      label="What was wrong"
      confirm="Mark as an error"
      done="It is marked as entered in error."
    />
  );
}
