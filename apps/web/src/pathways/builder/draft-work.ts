import { z } from 'zod';
import { editPathway, pathwayEdit, type Edit, type PathwayContent, type PathwayDraft } from '#pathways/contract';
import { applyEdit, clashOf, hasTarget, inverseOf, newPage, targetOf } from '#pathways/domain';
import { isSame, type Clash, type Fields } from '../../shared/form/merge-draft';
import { asPlaced, editAt, fieldsAt, itemAt, typedBy, withFieldsFrom, type Place } from './item-fields';
import { followed, isWithheld, saveable, typing, type Typing } from './typing';

const TYPING_BURST_MS = 1500;
const MOST_UNDOS = 200;

/** `over` is what a form's fields held before the edit. */
const made = editPathway.input.shape.edits.element.extend({
  over: typing.shape.base.optional(),
});
type Made = z.infer<typeof made>;

/** An edit that cannot be merged. `edits` would make it after all, putting back what it needs. */
const unmergedEdit = z.object({ edit: pathwayEdit, why: z.string(), edits: z.array(pathwayEdit) });
export type UnmergedEdit = z.infer<typeof unmergedEdit>;

/** As it is stored in the tab, where the unmerged edits are called `asides`. */
export const unsavedWork = z.object({ pending: z.array(made), typed: z.array(typing), asides: z.array(unmergedEdit) });
export type UnsavedWork = z.infer<typeof unsavedWork>;

export type Confirmed = PathwayDraft & { id: string; version: number };

/** What one window has done to a draft that the server does not have yet, and how that meets other people's edits. */
export class DraftWork {
  pending: Made[];
  unmerged: UnmergedEdit[];
  /** How many of `pending` are on their way, and so must stay as they are. */
  sending = 0;
  /** What the server has, with `pending` on top. */
  content: PathwayContent;
  readonly typed: Map<string, Typing>;
  readonly stacks = { undo: [] as Made[][], redo: [] as Made[][] };
  private burst: { item: string; atMs: number } | undefined;

  constructor(
    public confirmed: Confirmed,
    private readonly tab: string,
    kept: UnsavedWork = { pending: [], typed: [], asides: [] },
  ) {
    [this.pending, this.unmerged, this.content] = [kept.pending, kept.asides, confirmed];
    this.typed = new Map(kept.typed.map((each) => [itemAt(each.at), each]));
    this.rebase(confirmed);
  }

  get withheld(): Typing[] {
    return [...this.typed.values()].filter(isWithheld);
  }

  /** One step for undo. */
  do(...edits: Edit[]): void {
    this.burst = undefined;
    this.remember(this.make(edits.map((edit) => ({ edit, seen: this.confirmed.version }))));
    this.followOwnEdits();
  }

  /** From an item's own form. A burst of typing is one edit, and one step for undo. */
  type(at: Place, fields: Fields): void {
    const [item, typed] = [itemAt(at), this.typingAt(at)];
    if (!typed) return;
    const inverse = this.save({ ...typed, mine: asPlaced(at, fields) });
    const [earlier] =
      (this.burst?.item === item && Date.now() - this.burst.atMs < TYPING_BURST_MS && this.stacks.undo.at(-1)) || [];
    if (!inverse[0]) return;
    if (earlier) earlier.over = inverse[0].over;
    this.remember(earlier ? [] : inverse);
    this.burst = { item, atMs: Date.now() };
  }

  /** The user has entered a field of this form. */
  enter(at: Place): void {
    const typed = this.typed.get(itemAt(at));
    if (typed) this.typed.set(itemAt(at), { ...typed, entered: typed.base });
  }

  /** Whatever of this form is not saved is given up. */
  discard(at: Place): void {
    this.typed.delete(itemAt(at));
  }

  /** An undo of typing takes back only the user's own fields. Any other keeps the version that its step saw. */
  step(direction: 'undo' | 'redo'): void {
    const steps = this.stacks[direction].pop();
    if (!steps) return;
    this.burst = undefined;
    const inverse = steps.flatMap((each) => {
      const typed = typedBy(each.edit);
      const now = typed && fieldsAt(this.content, typed.at);
      if (!now || !each.over) return this.make([each]);
      return this.save(followed({ at: typed.at, base: each.over, mine: typed.fields, entered: now, clashes: [] }, now));
    });
    this.stacks[direction === 'undo' ? 'redo' : 'undo'].push(inverse.reverse());
    this.followOwnEdits();
  }

  settle(at: Place, clash: Clash, side: 'mine' | 'theirs'): void {
    const typed = this.typed.get(itemAt(at));
    if (!typed) return;
    const mine = side === 'mine' ? typed.mine : withFieldsFrom(typed.base, clash, typed.mine);
    this.burst = undefined;
    this.remember(this.save({ ...typed, mine, clashes: typed.clashes.filter((each) => !isSame(each, clash)) }));
  }

  settleUnmerged(settled: UnmergedEdit, side: 'mine' | 'theirs'): void {
    this.unmerged = this.unmerged.filter((each) => each !== settled);
    if (side === 'mine') this.do(...(hasTarget(this.content, settled.edit) ? [settled.edit] : settled.edits));
  }

  /** Sets aside the first edits, which the server refused for a reason that would only be repeated. */
  refuse(count: number, why: string): void {
    for (const { edit } of this.pending.splice(0, count)) {
      this.keepUnmerged(edit, why, this.content);
      const at = typedBy(edit)?.at;
      if (at) this.discard(at);
    }
    this.rebase(this.confirmed);
  }

  /** Lays this work over a newer draft. True if any of it met someone else's. */
  rebase(confirmed: Confirmed): boolean {
    const [before, count] = [this.content, this.pending.length];
    const lifted = new Map<string, Pick<Typing, 'at' | 'base' | 'mine'>>();
    let draft = (this.confirmed = confirmed);
    this.pending = this.pending.filter(({ edit, seen, over }) => {
      const [why, typed] = [clashOf(draft, { edit, seen }), typedBy(edit)];
      const item = typed && itemAt(typed.at);
      const isClear = !why && !(item && lifted.has(item));
      if (isClear) draft = applyEdit(draft, edit);
      else if (item && over)
        lifted.set(item, { at: typed.at, base: lifted.get(item)?.base ?? over, mine: typed.fields });
      else this.keepUnmerged(edit, why ?? '', before);
      return isClear;
    });
    // Typing that was overtaken goes back into its form, to be merged field by field.
    for (const [item, typed] of lifted) {
      const { mine = typed.mine, entered = typed.base, clashes = [] } = this.typed.get(item) ?? {};
      this.typed.set(item, { ...typed, mine, entered, clashes });
    }
    const hasMet = this.pending.length < count;
    this.content = draft;

    for (const [item, typed] of this.typed) {
      const theirs = fieldsAt(this.content, typed.at);
      if (theirs && isSame(theirs, typed.base) && !lifted.has(item)) continue;
      this.burst = undefined;
      if (theirs) this.save(followed(typed, theirs));
      else this.orphan(typed, before, lifted.has(item));
    }
    return hasMet;
  }

  private typingAt(at: Place): Typing | undefined {
    const base = fieldsAt(this.content, at);
    return this.typed.get(itemAt(at)) ?? (base && { at, base, mine: base, entered: base, clashes: [] });
  }

  /** Returns the edits that would undo it. */
  private save(typed: Typing): Made[] {
    const fields = saveable(typed) ?? typed.base;
    this.typed.set(itemAt(typed.at), { ...typed, base: fields });
    if (isSame(fields, typed.base)) return [];
    const last = this.pending.length > this.sending ? this.pending.at(-1) : undefined;
    const lastAt = last && typedBy(last.edit)?.at;
    const inverse = this.make([{ edit: editAt(typed.at, fields), seen: this.confirmed.version }]);
    if (last && isSame(lastAt, typed.at) && lastAt) {
      const [, newer] = this.pending.splice(-2);
      if (newer) this.pending.push({ ...last, edit: newer.edit });
    }
    return inverse;
  }

  private make(edits: Made[]): Made[] {
    const inverse: Made[] = [];
    for (const { edit: given, seen } of edits) {
      const edit = { ...given, data: { ...given.data, tab: this.tab } } as Edit;
      const [back, typed] = [inverseOf(this.content, edit), typedBy(edit)];
      if (back) inverse.unshift({ edit: back, seen, over: typed?.fields });
      this.pending.push({ edit, seen, over: typed && fieldsAt(this.content, typed.at) });
      this.content = applyEdit(this.content, edit);
    }
    return inverse;
  }

  private remember(inverse: Made[]): void {
    if (inverse.length > 0) this.stacks.undo = [...this.stacks.undo.slice(1 - MOST_UNDOS), inverse];
    this.stacks.redo = [];
  }

  private followOwnEdits(): void {
    for (const [item, typed] of this.typed) {
      const now = fieldsAt(this.content, typed.at);
      if (now && isSame(now, typed.base)) continue;
      if (now && isWithheld(typed)) this.save(followed(typed, now));
      else this.typed.delete(item);
    }
  }

  /** Someone has removed what was being typed in. */
  private orphan(typed: Typing, before: PathwayContent, wasPending: boolean): void {
    this.typed.delete(itemAt(typed.at));
    if (!wasPending && !isWithheld(typed)) return;
    const edit = editAt(typed.at, saveable({ ...typed, clashes: [] }) ?? typed.base);
    this.keepUnmerged(edit, clashOf(this.confirmed, { edit, seen: 0 }) ?? '', before);
  }

  private keepUnmerged(edit: Edit, why: string, before: PathwayContent): void {
    // Moving what has gone loses nobody's work.
    if (edit.type === 'PathwayWidgetMoved') return;
    const { page, index } = targetOf(before, edit);
    const edits: Edit[] = [];
    if ('pageId' in edit.data && edit.data.pageId && !targetOf(this.confirmed, edit).page) {
      const blank = newPage(edit.data.pageId);
      edits.push({ type: 'PathwayPageAdded', data: { page: page ?? blank } });
    }
    // Adding a widget that is there replaces it.
    const isWidget = edit.type === 'PathwayWidgetEdited';
    edits.push(isWidget ? { type: 'PathwayWidgetAdded', data: { ...edit.data, index: Math.max(0, index) } } : edit);
    this.unmerged = [...this.unmerged, { edit, why, edits }];
  }
}
