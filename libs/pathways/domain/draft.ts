import { Refusal, plural, stream, type Envelope, type Happened } from '#kernel';
import { MAX_PAGES, MAX_PATHWAY_BYTES, MAX_WIDGETS, draftEvents, kindOf } from '#pathways/contract';
import type { DraftEvent, DraftHeading, DraftOrigin, Edit, PathwayContent, PathwayDraft } from '#pathways/contract';
import { idsIn, settled, titleOf } from './content.js';
import { applyEdit, itemsOf, targetOf } from './edits.js';

/** The draft after an edit has been recorded. The builder's window folds with it too. */
export function afterEdit<Draft extends PathwayDraft>(
  draft: Draft,
  edit: Edit,
  { actor: { id, name }, version, recordedAt }: Pick<Envelope, 'actor' | 'version' | 'recordedAt'>,
): Draft {
  const change = { version, by: { id, name }, tab: edit.data.tab };
  const changes = { ...draft.changes };
  for (const item of itemsOf(draft, edit)) changes[item] = change;
  // Tidying the canvas makes nobody an author.
  const editors =
    edit.type === 'PathwayPagesMoved'
      ? draft.editors
      : [...draft.editors.filter((editor) => editor.id !== id), { id, name, version }];
  return { ...applyEdit(draft, edit), changes, editors, editedAt: recordedAt };
}

const ORIGINS: Record<DraftOrigin, string> = {
  new: 'started',
  starter: 'added the starter pathway',
  imported: 'imported',
  shared: 'took up the shared pathway',
};

export function describeDraftEvent({ type, data }: DraftEvent): string {
  switch (type) {
    case 'PathwayStarted':
      return `${ORIGINS[data.origin]} "${data.details.title}"`;
    case 'PathwayStarterAnswered':
      return data.taken ? 'took the newer starter' : 'kept this pathway over the newer starter';
    case 'PathwayOwnershipTaken':
      return 'became the owner';
    case 'PathwayDeleted':
      return 'deleted the draft';
    case 'PathwayRestored':
      return 'brought the draft back';
    case 'PathwayDescribed':
      return `changed the details of "${data.details.title}"`;
    case 'PathwayPageAdded':
      return `added the page "${titleOf(data.page)}"`;
    case 'PathwayPageDescribed':
      return `changed the page "${data.title}"`;
    case 'PathwayPagesMoved':
      return `moved ${plural(data.places.length, 'page')}`;
    case 'PathwayPageRemoved':
      return 'removed a page';
    case 'PathwayOriginChosen':
      return 'changed the origin';
    case 'PathwayWidgetAdded':
      return `added a widget (${kindOf(data.widget.id).label})`;
    case 'PathwayWidgetEdited':
      return `edited a widget (${kindOf(data.widget.id).label})`;
    case 'PathwayWidgetMoved':
      return 'reordered a page';
    case 'PathwayWidgetRemoved':
      return 'removed a widget';
  }
}

const NOT_EDITS = [
  'PathwayStarted',
  'PathwayStarterAnswered',
  'PathwayOwnershipTaken',
  'PathwayDeleted',
  'PathwayRestored',
];
export const isEdit = <Event extends DraftEvent>(event: Event): event is Extract<Event, Edit> =>
  !NOT_EDITS.includes(event.type);

export const draftStream = stream({
  kind: 'pathwayDraft',
  noun: 'pathway',
  events: draftEvents,
  beginsWith: 'PathwayStarted',
  begin: ({ data: { details, pages, origin, starterRevision }, actor, recordedAt }): PathwayDraft => ({
    details,
    pages: pages.map(settled),
    owner: actor,
    editedAt: recordedAt,
    changes: {},
    ...(starterRevision && { starterRevision }),
    // Whoever takes up content that was written elsewhere may also approve it.
    editors: origin === 'starter' || origin === 'shared' ? [] : [{ ...actor, version: 1 }],
  }),
  evolve(draft, event) {
    if (isEdit(event)) return afterEdit(draft, event, event);
    if (event.type === 'PathwayOwnershipTaken') return { ...draft, owner: event.actor };
    if (event.type === 'PathwayStarterAnswered') return { ...draft, starterRevision: event.data.revision };
    return { ...draft, deleted: event.type === 'PathwayDeleted' };
  },
  describe: describeDraftEvent,
});

export const draftHeading = {
  events: draftEvents,
  apply(heading: DraftHeading | undefined, { type, data, actor, recordedAt }: Happened<DraftEvent>): DraftHeading {
    const details = 'details' in data ? data.details : heading?.details;
    if (!details) throw new Error(`${type} cannot begin a draft.`);
    return {
      details,
      owner: heading && type !== 'PathwayOwnershipTaken' ? heading.owner : actor,
      editedAt: recordedAt,
      ...(type === 'PathwayDeleted' && { deleted: true }),
    };
  },
};

export interface SeenEdit {
  readonly edit: Edit;
  /** The version of the draft that its maker was looking at. */
  readonly seen: number;
}

/** Whether the page and widget that an edit needs are there. */
export function hasTarget(content: PathwayContent, edit: Edit): boolean {
  const { page, widget } = targetOf(content, edit);
  if (edit.type === 'PathwayWidgetEdited' || edit.type === 'PathwayWidgetMoved') return widget !== undefined;
  if (edit.type === 'PathwayPageRemoved' || edit.type === 'PathwayWidgetRemoved') return true;
  return !('pageId' in edit.data) || edit.data.pageId === null || page !== undefined;
}

/** Why an edit would overwrite, or miss, what someone else has done. */
export function clashOf(draft: PathwayDraft, { edit, seen }: SeenEdit): string | undefined {
  const { tab } = edit.data;
  const other = itemsOf(draft, edit)
    .map((item) => draft.changes[item])
    .find((change) => change && change.version > seen && (!tab || change.tab !== tab));
  if (hasTarget(draft, edit)) return other && `${other.by.name} changed this before you.`;
  return `${other?.by.name ?? 'Someone'} removed this before you.`;
}

function requireSound({ pages }: PathwayContent): void {
  const ids = idsIn(pages);
  const known = new Set<string>();
  const repeated = ids.find((id) => known.size === known.add(id).size);
  const fault = [
    pages.length > MAX_PAGES && `A pathway holds at most ${MAX_PAGES} pages. Split it.`,
    pages.some(({ widgets }) => widgets.length > MAX_WIDGETS) && `A page holds at most ${MAX_WIDGETS} widgets.`,
    pages.filter(({ originPoint }) => originPoint).length > 1 && 'Only one page can be the origin.',
    repeated && `The id ${repeated} is used twice.`,
    new TextEncoder().encode(JSON.stringify(pages)).length > MAX_PATHWAY_BYTES &&
      `A pathway holds at most ${MAX_PATHWAY_BYTES / 1000} kB, besides its media. Split it.`,
  ].find(Boolean);
  if (fault) throw new Refusal('PATHWAY_UNSOUND', `${fault} Nothing was saved.`);
}

export function startDraft(
  { details, pages }: PathwayContent,
  origin: DraftOrigin,
  starterRevision?: number,
): DraftEvent[] {
  requireSound({ details, pages });
  const unmarked = pages.map((page) => ({
    ...page,
    widgets: page.widgets.map((each) => ({ ...each, updated: false })),
  }));
  return [
    { type: 'PathwayStarted', data: { details, pages: unmarked, origin, ...(starterRevision && { starterRevision }) } },
  ];
}

export function requireUndeleted({ deleted }: { deleted?: boolean }): void {
  if (deleted) throw new Refusal('DRAFT_DELETED', 'This draft has been deleted. Bring it back first.', 410);
}

export function editDraft(draft: PathwayDraft, edits: readonly SeenEdit[]): DraftEvent[] {
  requireUndeleted(draft);
  const edited = edits.reduce((current, each) => {
    const clash = clashOf(current, each);
    if (clash) throw new Refusal('VERSION_CONFLICT', `${clash} Your change was not saved.`, 409);
    return applyEdit(current, each.edit);
  }, draft);
  requireSound(edited);
  return edits.map(({ edit }) => edit);
}
