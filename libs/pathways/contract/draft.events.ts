import { z } from 'zod';
import { id, instant, keysOf, person, type EventOf } from '#kernel';
import { MAX_PAGES, MAX_WIDGETS, pathwayContent, pathwayDetails, pathwayPage } from './pathway.js';
import { widget } from './widget.js';

/** `tab` is the window that made the edit, whose own edits never clash with each other. */
const edit = <Shape extends z.ZodRawShape>(shape: Shape) => z.object({ ...shape, tab: id.optional() });
const index = z.int().min(0).max(MAX_WIDGETS);

const editEvents = {
  PathwayDescribed: edit({ details: pathwayDetails }),
  PathwayPageAdded: edit({ page: pathwayPage }),
  PathwayPageDescribed: edit({ pageId: id, ...pathwayPage.pick({ title: true, conclusion: true }).shape }),
  PathwayPagesMoved: edit({ places: z.array(pathwayPage.pick({ _id: true, x: true, y: true })).max(MAX_PAGES) }),
  PathwayPageRemoved: edit({ pageId: id }),
  PathwayOriginChosen: edit({ pageId: id.nullable() }),
  PathwayWidgetAdded: edit({ pageId: id, index, widget }),
  PathwayWidgetEdited: edit({ pageId: id, widget }),
  PathwayWidgetMoved: edit({ pageId: id, widgetId: id, index }),
  PathwayWidgetRemoved: edit({ pageId: id, widgetId: id }),
};
export type Edit = EventOf<typeof editEvents>;

const editOptions = keysOf(editEvents).map((type) => z.object({ type: z.literal(type), data: editEvents[type] }));
type EditOption = (typeof editOptions)[number];
export const pathwayEdit = z.discriminatedUnion('type', editOptions as [EditOption]) as unknown as z.ZodType<
  Edit,
  Edit
>;

export const draftOrigin = z.enum(['new', 'starter', 'imported', 'shared']);
export type DraftOrigin = z.infer<typeof draftOrigin>;

export const draftEvents = {
  PathwayStarted: pathwayContent.extend({ origin: draftOrigin, starterRevision: z.int().optional() }),
  /** A newer starter was offered. If it was taken, the edits that made the draft into it come just before. */
  PathwayStarterAnswered: z.object({ revision: z.int(), taken: z.boolean() }),
  PathwayOwnershipTaken: z.object({}),
  PathwayDeleted: z.object({}),
  PathwayRestored: z.object({}),
  ...editEvents,
};
export type DraftEvent = EventOf<typeof draftEvents>;

export const draftHeadingSchema = z.object({
  details: pathwayDetails,
  owner: person,
  editedAt: instant,
  deleted: z.boolean().optional(),
});
export type DraftHeading = z.infer<typeof draftHeadingSchema>;

/** The last change to one item. */
const change = z.object({ version: z.int(), by: person, tab: id.optional() });

export const pathwayDraft = draftHeadingSchema.extend({
  pages: pathwayContent.shape.pages,
  /** The latest revision of its starter that it began from or was offered. A starter with none is the first. */
  starterRevision: z.int().optional(),
  /** By the id of a page or a widget, or `details` or `origin`. */
  changes: z.record(z.string(), change),
  /** Each person's last edit. */
  editors: z.array(person.extend({ version: z.int() })),
});
export type PathwayDraft = z.infer<typeof pathwayDraft>;
