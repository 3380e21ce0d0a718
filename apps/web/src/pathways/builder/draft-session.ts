import { v4 as randomId } from 'uuid';
import { z } from 'zod';
import { Refusal } from '#kernel';
import {
  MAX_EDITS,
  editPathway,
  listDraftEdits,
  type Edit,
  type PathwayContent,
  type PathwayDraft,
} from '#pathways/contract';
import { afterEdit, applyEdit, clashOf, hasTarget, inverseOf, itemsOf, type SeenEdit } from '#pathways/domain';
import { send } from '../../shared/api/send';
import { readStored } from '../../shared/storage';

const SAVE_AFTER_MS = 600;
const RETRY_MS = 3000;
const TYPING_BURST_MS = 1500;
const MOST_UNDOS = 200;

type Confirmed = PathwayDraft & { id: string; version: number };

export interface Clash {
  readonly edit: Edit;
  readonly why: string;
}

export interface DraftView {
  /** What the server has, with this window's unsaved edits on top. */
  readonly content: PathwayContent;
  readonly version: number;
  readonly isSaved: boolean;
  readonly failure: Error | undefined;
  readonly clashes: readonly Clash[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

/** One window's work on a draft: autosave, other people's edits, clashes, and undo. */
export class DraftSession {
  view: DraftView;
  private readonly tab = randomId();
  private readonly listeners = new Set<() => void>();
  /** Counts the changes to each item that did not come from its own form, which must then be drawn afresh. */
  private readonly generations = new Map<string, number>();
  private readonly stacks = { undo: [] as SeenEdit[][], redo: [] as SeenEdit[][] };
  private pending: SeenEdit[];
  /** The first of `pending`. Until they are answered they are sent as they were, under the same key. */
  private batch: { count: number; key: string } | undefined;
  private clashes: Clash[] = [];
  private failure: Error | undefined;
  private typing: { item: string; atMs: number } | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private turn = Promise.resolve();

  constructor(
    private confirmed: Confirmed,
    private readonly storageKey: string,
  ) {
    this.pending = readStored(sessionStorage, storageKey, z.array(editPathway.input.shape.edits.element)) ?? [];
    this.setClashesAside();
    this.view = this.look();
  }

  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    this.syncAfter(0);
    return () => {
      this.listeners.delete(listener);
      if (this.pending.length > 0) this.syncAfter(0);
    };
  };

  generationOf = (item: string) => this.generations.get(item) ?? 0;

  /** One step for undo. */
  do(...edits: Edit[]): void {
    const inverse = this.make(edits.map((edit) => ({ edit, seen: this.confirmed.version })));
    this.typing = undefined;
    this.remember(inverse);
  }

  /** From an item's own form. A burst of typing is one edit, and one step for undo. */
  type(edit: Edit): void {
    const [item = ''] = itemsOf(this.view.content, edit);
    const isBurst = this.typing?.item === item && Date.now() - this.typing.atMs < TYPING_BURST_MS;
    const last = this.pending.length > (this.batch?.count ?? 0) ? this.pending.at(-1) : undefined;
    const replaced = last?.edit.type === edit.type && this.typing?.item === item ? this.pending.pop() : undefined;
    const inverse = this.make([{ edit, seen: replaced?.seen ?? this.confirmed.version }], true);
    this.typing = { item, atMs: Date.now() };
    this.remember(isBurst ? [] : inverse);
  }

  /** An undo keeps the version that its step saw, so it cannot wipe out what someone else did since. */
  step(direction: 'undo' | 'redo'): void {
    const edits = this.stacks[direction].pop();
    if (!edits) return;
    this.typing = undefined;
    this.stacks[direction === 'undo' ? 'redo' : 'undo'].push(this.make(edits));
    this.changed();
  }

  settle(clash: Clash, keep: 'mine' | 'theirs'): void {
    this.clashes = this.clashes.filter((each) => each !== clash);
    if (keep === 'mine' && hasTarget(this.view.content, clash.edit)) this.do(clash.edit);
    else this.changed();
  }

  /** The server has this version. */
  heard(version: number): void {
    if (version > this.confirmed.version) void this.sync();
  }

  sync(): Promise<void> {
    return (this.turn = this.turn.then(async () => {
      try {
        await this.exchange();
        this.failure = undefined;
        if (this.pending.length > 0) this.syncAfter(SAVE_AFTER_MS);
      } catch (error) {
        this.failure = error as Error;
        if (this.listeners.size > 0) this.syncAfter(RETRY_MS);
      }
      this.announce();
    }));
  }

  private make(edits: SeenEdit[], isTyped = false): SeenEdit[] {
    const inverse: SeenEdit[] = [];
    let { content } = this.view;
    for (const { edit: given, seen } of edits) {
      const edit = { ...given, data: { ...given.data, tab: this.tab } } as Edit;
      const back = inverseOf(content, edit);
      if (back) inverse.unshift({ edit: back, seen });
      if (!isTyped) this.redraw(itemsOf(content, edit));
      content = applyEdit(content, edit);
      this.pending.push({ edit, seen });
    }
    return inverse;
  }

  private remember(inverse: SeenEdit[]): void {
    if (inverse.length > 0) this.stacks.undo = [...this.stacks.undo.slice(1 - MOST_UNDOS), inverse];
    this.stacks.redo = [];
    this.changed();
  }

  private async exchange(): Promise<void> {
    const { id } = this.confirmed;
    let refusal: Refusal | undefined;
    if (this.pending.length > 0) {
      const { count, key } = (this.batch ??= { count: Math.min(this.pending.length, MAX_EDITS), key: randomId() });
      await send(editPathway, { id, edits: this.pending.slice(0, count) }, { idempotencyKey: key }).catch(
        (error: unknown) => {
          if (!(error instanceof Refusal && [400, 409, 413, 422].includes(error.status))) throw error;
          refusal = error;
        },
      );
    }
    const { version, edits } = (await send(listDraftEdits, { id, after: this.confirmed.version })).output;
    for (const { edit, ...envelope } of edits) {
      if (edit.data.tab !== this.tab) this.redraw(itemsOf(this.confirmed, edit));
      this.confirmed = afterEdit(this.confirmed, edit, envelope);
    }
    this.confirmed = { ...this.confirmed, version };

    const count = this.batch?.count ?? 0;
    this.batch = undefined;
    if (!refusal) this.pending.splice(0, count);
    const before = this.pending.length;
    this.setClashesAside();
    // A refusal that no clash explains, such as a pathway that has grown too large, would only be repeated.
    if (refusal && this.pending.length === before) {
      for (const { edit } of this.pending.splice(0, count)) this.setAside(edit, refusal.message);
    }
  }

  private setClashesAside(): void {
    let draft = this.confirmed;
    this.pending = this.pending.filter((each) => {
      const why = clashOf(draft, each);
      if (why) this.setAside(each.edit, why);
      else draft = applyEdit(draft, each.edit);
      return !why;
    });
  }

  private setAside(edit: Edit, why: string): void {
    this.clashes = [...this.clashes, { edit, why }];
    this.redraw(itemsOf(this.confirmed, edit));
    this.typing = undefined;
  }

  private redraw(items: string[]): void {
    for (const item of items) this.generations.set(item, this.generationOf(item) + 1);
    if (this.typing && items.includes(this.typing.item)) this.typing = undefined;
  }

  private syncAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.sync(), ms);
  }

  private changed(): void {
    this.syncAfter(SAVE_AFTER_MS);
    this.announce();
  }

  private announce(): void {
    this.view = this.look();
    // Kept in the tab, so that they outlive a reload and an expired session.
    if (this.pending.length > 0) sessionStorage.setItem(this.storageKey, JSON.stringify(this.pending));
    else sessionStorage.removeItem(this.storageKey);
    for (const listener of this.listeners) listener();
  }

  private look(): DraftView {
    const { confirmed, pending, failure, clashes, stacks } = this;
    return {
      content: pending.reduce<PathwayContent>((content, { edit }) => applyEdit(content, edit), confirmed),
      ...{ version: confirmed.version, isSaved: pending.length === 0, failure, clashes },
      ...{ canUndo: stacks.undo.length > 0, canRedo: stacks.redo.length > 0 },
    };
  }
}
