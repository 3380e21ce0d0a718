import { useEffect, useLayoutEffect, useRef, useState, type Dispatch, type SetStateAction } from 'react';
import { useForm, type Resolver, type UseFormReturn } from 'react-hook-form';
import { forgetTry, isTrying } from '../api/tries';
import { readStored } from '../storage';
import {
  changedFacts,
  cleanDraft,
  draftSchema,
  follow,
  hasChanges,
  openClashes,
  settle,
  theirsAt,
  type Draft,
  type Merging,
} from './draft';
import { differences, isSame, valueAt, type Clash, type Fields } from './merge-draft';

export interface DraftOptions extends Merging {
  /** Where it is kept in the tab. It names the user and the record, and never a version. */
  readonly key: string;
  /** The values that are saved now, or those that a new entry starts from. */
  readonly saved: object;
  readonly resolver: Resolver;
  readonly restsOn?: Record<string, string>;
  readonly version?: number;
}

interface State {
  key: string;
  /** As last given. Just after a save, `draft.base` is ahead of it. */
  saved: Fields;
  draft: Draft;
  isRestored: boolean;
  /** Counts the times that the form began afresh. */
  starts: number;
  /** Counts the user's own changes. */
  typings: number;
  /** The version that the user's own save made. Until the screen shows it, a change is not news to them. */
  awaited?: number;
}

/** A form may be closed and opened again while it is being saved, and the new one must hear of that. */
const openForms = new Map<string, Dispatch<SetStateAction<State>>>();

const withoutSecrets = (name: string, value: unknown) => (/(secret|password)$/i.test(name) ? undefined : value);

function keep(key: string, draft: Draft): void {
  if (hasChanges(draft) || draft.unanswered) sessionStorage.setItem(key, JSON.stringify(draft, withoutSecrets));
  else sessionStorage.removeItem(key);
}

function open({ key, saved: given, restsOn, ...merging }: DraftOptions, starts: number): State {
  const saved = given as Fields;
  const kept = readStored(sessionStorage, key, draftSchema);
  const draft = kept ? follow(kept, saved, merging) : cleanDraft(saved, restsOn);
  const unanswered = isTrying(key) ? draft.unanswered : undefined;
  return { key, saved, draft: { ...draft, unanswered }, isRestored: hasChanges(draft), starts, typings: 0 };
}

function caughtUp(state: State, options: DraftOptions): State {
  const { key, saved, restsOn, version = -1 } = options;
  if (state.key !== key) return open(options, state.starts + 1);
  if (!isSame(state.saved, saved))
    return { ...state, saved: saved as Fields, draft: follow(state.draft, saved as Fields, options) };
  if (state.awaited === undefined || (version < state.awaited && isSame(state.draft.seen, restsOn))) return state;
  return {
    ...state,
    draft: { ...state.draft, seen: restsOn },
    awaited: version < state.awaited ? state.awaited : undefined,
  };
}

/**
 * The fields that this user has changed. They are kept in the tab until they are saved or discarded, or the user logs
 * out. Every other field follows what is saved.
 */
export function useDraft(options: DraftOptions) {
  const [last, setState] = useState(() => open(options, 0));
  const state = caughtUp(last, options);
  if (state !== last) setState(state);
  const { key, draft, starts } = state;
  const fields: UseFormReturn = useForm({
    resolver: options.resolver,
    defaultValues: draft.mine,
    mode: 'all',
    // The error summary takes the focus instead.
    shouldFocusError: false,
  });
  const { subscribe, reset, setValue, getValues } = fields;

  const shown = useRef({ starts, mine: draft.mine, isWriting: false });
  useLayoutEffect(() => {
    const before = shown.current;
    if (before.starts === starts && before.mine === draft.mine) return;
    shown.current = { starts, mine: draft.mine, isWriting: true };
    if (before.starts !== starts) reset(draft.mine);
    // Field by field, so that the one being typed in keeps its cursor.
    for (const path of differences(getValues(), draft.mine)) setValue(path, structuredClone(valueAt(draft.mine, path)));
    shown.current.isWriting = false;
  }, [starts, draft.mine, reset, setValue, getValues]);

  useLayoutEffect(
    () =>
      subscribe({
        formState: { values: true },
        callback() {
          if (shown.current.isWriting || isSame(getValues(), shown.current.mine)) return;
          const mine = (shown.current.mine = structuredClone(getValues()));
          setState((now) => ({
            ...now,
            typings: now.typings + 1,
            awaited: undefined,
            draft: { ...now.draft, mine, unanswered: undefined },
          }));
        },
      }),
    [subscribe, getValues],
  );

  useEffect(() => keep(key, draft), [key, draft]);

  useEffect(() => {
    openForms.set(key, setState);
    return () => void openForms.delete(key);
  }, [key]);
  const update = (next: (now: State) => Partial<State>) =>
    (openForms.get(key) ?? setState)((now) => (now.key === key ? { ...now, ...next(now) } : now));
  const change = (next: (draft: Draft) => Draft) => update((now) => ({ draft: next(now.draft) }));

  /** Storage is cleared at once, since the form may close before it is drawn again. */
  function end(next: (now: State) => Partial<State>) {
    sessionStorage.removeItem(key);
    forgetTry(key);
    update((now) => ({ isRestored: false, starts: now.starts + 1, ...next(now) }));
  }

  /** `sent` is saved, at `version`. Whatever was typed while it was on its way stays, and otherwise an entry starts afresh. */
  function finish(sent: object, version = Infinity) {
    const since = ({ seen, mine }: Draft) => ({ ...cleanDraft(sent as Fields, seen), mine });
    // The user may have typed on, which clears `unanswered`, and then left the form.
    const left = openForms.has(key) ? undefined : readStored(sessionStorage, key, draftSchema);
    end((now) => {
      const typedSince = since(now.draft);
      if (!options.edits) return { awaited: version, draft: follow(typedSince, now.saved) };
      const hasArrived = !isSame(now.saved, options.saved);
      return { awaited: version, starts: now.starts, draft: hasArrived ? follow(typedSince, now.saved) : typedSince };
    });
    if (left && !left.unanswered) keep(key, since(left));
  }

  return {
    fields,
    typings: state.typings,
    hasChanges: hasChanges(draft),
    isRestored: state.isRestored && hasChanges(draft),
    clashes: openClashes(draft).map((paths) => ({
      paths,
      theirs: paths.map((path) => theirsAt(draft, paths, path)),
      mine: paths.map((path) => valueAt(draft.mine, path)),
    })),
    changedFacts: changedFacts(draft.seen, options.restsOn),
    unanswered: draft.unanswered,
    settle: (clash: Clash, side: 'mine' | 'theirs') => change((now) => settle(now, clash, side)),
    acknowledge: () => change((now) => ({ ...now, seen: options.restsOn, unanswered: undefined })),
    setUnanswered: (unanswered: Draft['unanswered']) => change((now) => ({ ...now, unanswered })),
    discard: () => end((now) => ({ draft: cleanDraft(now.saved, options.restsOn) })),
    finish,
  };
}

export type DraftState = Omit<ReturnType<typeof useDraft>, 'fields'>;
