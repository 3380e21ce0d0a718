import { zodResolver } from '@hookform/resolvers/zod';
import { use, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { DefaultValues, FieldValues, UseFormReturn } from 'react-hook-form';
import type { z } from 'zod';
import { Refusal, permits, type CallContract, type OutputOf } from '#kernel';
import { refreshCalls } from '../api/query-client';
import type { Sendable } from '../api/send';
import { isTrying, mayHavePassed } from '../api/tries';
import { useRetriedCommand } from '../api/use-command';
import { MeContext } from '../me';
import { isSame, type Clash } from './merge-draft';
import { useDraft, type DraftState } from './use-draft';

/** With neither `edits` nor `decides`, the form makes something new. */
interface Options<C extends CallContract> {
  /** Tells apart this form from others for the same call, such as by the record's id. Never by its version. */
  readonly draftName: string;
  readonly defaults: DefaultValues<Sendable<C>>;
  /**
   * The form changes saved values: `defaults`, as they are at `version`. A record that has its own revision among its
   * values needs no version.
   */
  readonly edits?: { readonly version?: number };
  /** The form decides about a record. If a fact in `restsOn` changes, the user must see that first. Enter does not send it. */
  readonly decides?: { readonly version?: number; readonly restsOn: Record<string, string> };
  /** Each list names fields that mean something only together, as a dose and its unit, and counts as one field. */
  readonly together?: readonly Clash[];
  /** For a form whose fields are not its command's input: what checks them, and what is sent for them. */
  readonly worksheet?: { readonly schema: z.ZodObject; readonly toInput: (typed: FieldValues) => Sendable<C> };
  readonly onSaved: (output: OutputOf<C>, input: Sendable<C>) => void;
  /** Closes the form, once Cancel has discarded its draft. */
  readonly onCancel?: () => void;
}

export interface CallForm<Values extends FieldValues> {
  readonly fields: UseFormReturn<Values>;
  /** A worksheet that is never saved has none. */
  readonly draft?: DraftState;
  readonly submit: () => void;
  /** Absent while there is nothing to discard or close. */
  readonly cancel?: () => void;
  readonly isDecision?: boolean;
  readonly allowed: boolean;
  readonly isSaving: boolean;
  readonly failure: Error | null;
}

const MOST_RESENDS = 3;
const CLOSING_MS = 500;
const NEWER_VERSION_WAIT_MS = 5000;

const keyOf = (userId: string, { path }: CallContract, draftName: string) =>
  `wardlight.draft ${userId} ${path} ${draftName}`;

/** For a form that is closed until it is asked for, and should open by itself on unsaved work. */
export const hasDraft = (...form: Parameters<typeof keyOf>) => sessionStorage.getItem(keyOf(...form)) !== null;

/** A form for one command, checked as it is typed against the command's own schema, with a draft. */
export function useCallForm<C extends CallContract>(call: C, options: Options<C>): CallForm<Sendable<C>> {
  const { draftName, defaults, edits, decides, together, worksheet, onSaved, onCancel } = options;
  const me = use(MeContext);
  const key = keyOf(me?.id ?? 'patient', call, draftName);
  const version = (edits ?? decides)?.version;
  const command = useRetriedCommand(call, key);
  const resolver = zodResolver(worksheet?.schema ?? call.input, undefined, { raw: true });
  const { fields, ...draft } = useDraft({
    key,
    saved: defaults,
    resolver,
    edits,
    together,
    restsOn: decides?.restsOn,
    version,
  });
  const isSending = useRef(false);
  /** What a try was based on, when someone else had saved first. */
  const [overtaken, setOvertaken] = useState<{ basis: unknown; typing: unknown; resends: number }>();
  const isUnsettled = draft.clashes.length > 0 || draft.changedFacts.length > 0;

  const { reset } = command;
  useEffect(() => reset, [key, reset]);

  const { setError } = fields;
  useEffect(() => {
    const faults = command.error instanceof Refusal ? command.error.fields : undefined;
    for (const { field, message } of faults ?? []) setError(field, { message });
  }, [command.error, setError]);

  const isOpen = useRef(false);
  useEffect(() => {
    isOpen.current = true;
    return () => void (isOpen.current = false);
  }, []);

  /** If the answer was lost but the change arrives, the form may close with nobody left to press "Try again". */
  async function tryOnceClosed(sendAgain: () => Promise<unknown>, typed: FieldValues) {
    await refreshCalls();
    await new Promise((resolve) => setTimeout(resolve, CLOSING_MS));
    if (isOpen.current || !isTrying(key)) return;
    await sendAgain().then(
      () => draft.finish(typed),
      () => undefined,
    );
  }

  async function save(typed: FieldValues, resends: number) {
    // The earlier try carries its own version, so it can overrule nobody.
    const again = draft.unanswered && (edits ?? draft.unanswered.version !== undefined) ? draft.unanswered : undefined;
    if (isUnsettled && !again) return command.reset();
    const sent = again ?? { input: worksheet?.toInput(typed) ?? typed, version };
    const input = sent.input as Sendable<C>;
    draft.setUnanswered(sent);
    let output: OutputOf<C>;
    try {
      output = await command.attempt(input, { version: sent.version });
    } catch (error) {
      if (mayHavePassed(error))
        return void tryOnceClosed(() => command.attempt(input, { version: sent.version }), typed);
      draft.setUnanswered(undefined);
      const { code } = error as Refusal;
      const mayResend = code === 'VERSION_CONFLICT' ? (edits ?? decides) : code === 'SAVED_AFTER_ALL' && edits;
      const basis = again || code === 'SAVED_AFTER_ALL' ? undefined : [version, defaults];
      if (mayResend && resends < MOST_RESENDS)
        setOvertaken({ basis, typing: [key, draft.typings], resends: resends + 1 });
      return;
    }
    draft.finish(typed, (output as { version?: number } | undefined)?.version);
    onSaved(output, input);
  }

  function submit(resends = 0) {
    if (isSending.current) return;
    isSending.current = true;
    void fields
      .handleSubmit((typed) => save(typed, resends), command.reset)()
      .finally(() => (isSending.current = false));
  }

  // Once the newer version is on screen the draft lies over it, and goes again unless there is something to settle.
  const hasNewer = overtaken !== undefined && !isSame(overtaken.basis, [version, defaults]);
  const endWait = useEffectEvent(() => {
    setOvertaken(undefined);
    // Not if the user has typed on, or turned to another record: they did not ask to save that.
    if (hasNewer && isSame(overtaken.typing, [key, draft.typings])) submit(overtaken.resends);
  });
  useEffect(() => {
    if (!overtaken) return;
    const timer = setTimeout(endWait, hasNewer ? 0 : NEWER_VERSION_WAIT_MS);
    return () => clearTimeout(timer);
  }, [overtaken, hasNewer]);

  function cancel() {
    setOvertaken(undefined);
    command.reset();
    draft.discard();
    onCancel?.();
  }

  return {
    fields: fields as unknown as UseFormReturn<Sendable<C>>,
    draft,
    submit: () => submit(),
    cancel: draft.hasChanges || onCancel ? cancel : undefined,
    isDecision: decides !== undefined,
    allowed: !me || permits(call.access, me.privileges),
    isSaving: command.isPending || overtaken !== undefined,
    failure: overtaken ? null : command.error,
  };
}
