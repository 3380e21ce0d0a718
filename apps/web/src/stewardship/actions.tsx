import { Button, type ButtonProps } from '@blueprintjs/core';
import type { DefaultValues, Path } from 'react-hook-form';
import type { CallContract } from '#kernel';
import type { retractIntervention } from '#stewardship/contract';
import type { Sendable } from '../shared/api/send';
import { useCommand } from '../shared/api/use-command';
import { Failure } from '../shared/failure';
import { NumberField, TextField } from '../shared/form/fields';
import { Form, FormButtons } from '../shared/form/form';
import { useCallForm } from '../shared/form/use-call-form';
import { offerUndo, toast } from '../shared/toast';
import { Reveal } from './reveal';

interface Sending<C extends CallContract> {
  call: C;
  text: string;
  /** The version of the record that is on screen. */
  version?: number;
  done?: string;
}

/** A button that sends one command. It belongs in a `cluster`, under which any failure shows. */
export function Act<C extends CallContract>(
  props: Sending<C> & {
    input: Sendable<C>;
    intent?: ButtonProps['intent'];
    /** The key that goes to it in a list's panel. */
    shortcut?: string;
    undo?: () => Promise<unknown>;
    onDone?: () => void;
  },
) {
  const { call, input, text, version, done, intent, shortcut, undo, onDone } = props;
  const { run, isPending, error } = useCommand(call);
  async function send() {
    if ((await run(input, { version })) === undefined) return;
    if (done && undo) offerUndo(done, undo);
    else if (done) toast(done);
    onDone?.();
  }
  return (
    <>
      <Button
        size="small"
        text={text}
        intent={intent}
        aria-keyshortcuts={shortcut}
        loading={isPending}
        onClick={() => void send()}
      />
      {error && (
        <div className="under-actions">
          <Failure error={error} />
        </div>
      )}
    </>
  );
}

interface Asking<C extends CallContract> extends Sending<C> {
  /** The record that it is about, which names the draft. */
  about: string;
  /** The command's input, with the answer that it starts from. */
  input: DefaultValues<Sendable<C>>;
  /** The field that the answer goes in. */
  name: Path<Sendable<C>>;
  label: string;
  confirm: string;
  type?: 'number' | 'date';
  /** What the user must see again, if it changes before they confirm. */
  restsOn?: Record<string, string>;
}

/** A decision that needs one short answer first, such as a reason. */
export function Ask<C extends CallContract>(props: Asking<C> & { shortcut?: string }) {
  return (
    <Reveal text={props.text} about={props.about} shortcut={props.shortcut}>
      {(close) => <Answer {...props} onClose={close} />}
    </Reveal>
  );
}

export function Answer<C extends CallContract>(props: Omit<Asking<C>, 'text'> & { onClose: () => void }) {
  const { call, about, input, name, label, confirm, type, version, restsOn = {}, done, onClose } = props;
  const form = useCallForm(call, {
    draftName: about,
    defaults: input,
    decides: { version, restsOn },
    onSaved() {
      if (done) toast(done);
      onClose();
    },
    onCancel: onClose,
  });
  return (
    <Form form={form} label={confirm}>
      {type === 'number' ? (
        <NumberField form={form} name={name} label={label} />
      ) : (
        <TextField form={form} name={name} label={label} type={type} />
      )}
      <FormButtons form={form} text={confirm} />
    </Form>
  );
}

/** These calls all take the same input. */
export function Retract({ call, id }: { call: typeof retractIntervention; id: string }) {
  return (
    <Ask
      call={call}
      about={id}
      input={{ id, why: '' }}
      name="why"
      text="Entered in error"
      label="What was wrong"
      confirm="Mark as an error"
      done="It is marked as entered in error."
    />
  );
}
