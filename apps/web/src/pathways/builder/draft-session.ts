import { v4 as randomId } from 'uuid';
import { Refusal } from '#kernel';
import { MAX_EDITS, editPathway, listDraftEdits, type Edit, type PathwayContent } from '#pathways/contract';
import { afterEdit } from '#pathways/domain';
import { send } from '../../shared/api/send';
import { readStored } from '../../shared/storage';
import { DraftWork, unsavedWork, type UnmergedEdit, type Confirmed } from './draft-work';
import type { Typing } from './typing';

const SAVE_AFTER_MS = 600;
const RETRY_MS = 3000;

export interface DraftView {
  /** What the server has, with this window's unsaved edits on top. */
  readonly content: PathwayContent;
  readonly version: number;
  /** What is in each form that has been typed in, by its item. */
  readonly typed: ReadonlyMap<string, Typing>;
  /** Typing that is faulty or disputed. It waits for the user, as the unmerged edits do. */
  readonly withheld: readonly Typing[];
  readonly unmerged: readonly UnmergedEdit[];
  /** The server has everything that the user sees. */
  readonly isSaved: boolean;
  readonly failure: Error | undefined;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** One window's work on a draft: it saves by itself, follows other people's edits, and is kept in the tab. */
export class DraftSession {
  view: DraftView;
  private readonly work: DraftWork;
  private readonly listeners = new Set<() => void>();
  /** Until the edits that are being sent are answered, they go as they were, under this key. */
  private key: string | undefined;
  private failure: Error | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private turn = Promise.resolve();

  constructor(
    confirmed: Confirmed,
    private readonly storageKey: string,
  ) {
    this.work = new DraftWork(confirmed, randomId(), readStored(sessionStorage, storageKey, unsavedWork));
    this.view = this.look();
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    this.syncAfter(0);
    return () => {
      this.listeners.delete(listener);
      if (this.work.pending.length > 0) this.syncAfter(0);
    };
  };

  change(act: (work: DraftWork) => void): void {
    act(this.work);
    this.syncAfter(SAVE_AFTER_MS);
    this.announce();
  }

  do = (...edits: Edit[]) => this.change((work) => work.do(...edits));
  step = (direction: 'undo' | 'redo') => this.change((work) => work.step(direction));
  enter: DraftWork['enter'] = (at) => this.work.enter(at);

  /** The server has this version. */
  heard(version: number): void {
    if (version > this.work.confirmed.version) void this.sync();
  }

  sync(): Promise<void> {
    return (this.turn = this.turn.then(async () => {
      try {
        await this.exchange();
        this.failure = undefined;
        if (this.work.pending.length > 0) this.syncAfter(SAVE_AFTER_MS);
      } catch (error) {
        this.failure = error as Error;
        if (this.listeners.size > 0) this.syncAfter(RETRY_MS);
      }
      this.announce();
    }));
  }

  private async exchange(): Promise<void> {
    const { work } = this;
    const { id } = work.confirmed;
    let refusal: Refusal | undefined;
    if (work.pending.length > 0) {
      work.sending ||= Math.min(work.pending.length, MAX_EDITS);
      const edits = work.pending.slice(0, work.sending).map(({ edit, seen }) => ({ edit, seen }));
      await send(editPathway, { id, edits }, { idempotencyKey: (this.key ??= randomId()) }).catch((error: unknown) => {
        if (!(error instanceof Refusal && [400, 409, 413, 422].includes(error.status))) throw error;
        refusal = error;
      });
    }
    const { version, edits } = (await send(listDraftEdits, { id, after: work.confirmed.version })).output;
    const confirmed = edits.reduce((draft, { edit, ...envelope }) => afterEdit(draft, edit, envelope), work.confirmed);

    const count = work.sending;
    [work.sending, this.key] = [0, undefined];
    if (!refusal) work.pending.splice(0, count);
    const hasMetOthers = work.rebase({ ...confirmed, version });
    // A refusal that no clash explains, such as a pathway that has grown too large, would only be repeated.
    if (refusal && !hasMetOthers) work.refuse(count, refusal.message);
  }

  private syncAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.sync(), ms);
  }

  private announce(): void {
    const { withheld: typed, unmerged, isSaved } = (this.view = this.look());
    // Kept in the tab, so that it outlives leaving, a reload and an expired session.
    if (isSaved) sessionStorage.removeItem(this.storageKey);
    else
      sessionStorage.setItem(this.storageKey, JSON.stringify({ pending: this.work.pending, typed, asides: unmerged }));
    for (const listener of this.listeners) listener();
  }

  private look(): DraftView {
    const { content, confirmed, pending, typed, withheld, unmerged, stacks } = this.work;
    return {
      content,
      version: confirmed.version,
      typed: new Map(typed),
      withheld,
      unmerged,
      failure: this.failure,
      isSaved: pending.length + withheld.length + unmerged.length === 0,
      canUndo: stacks.undo.length > 0,
      canRedo: stacks.redo.length > 0,
    };
  }
}
