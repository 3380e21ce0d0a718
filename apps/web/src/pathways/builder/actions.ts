import { v4 as randomId } from 'uuid';
import { z } from 'zod';
import { plural } from '#kernel';
import { pathwayPage, widget as anyWidget, type PathwayPage, type Widget } from '#pathways/contract';
import { copiesOf, newPage } from '#pathways/domain';
import { PAGE_SPACING, withNewIds } from '#pathways/domain/templates';
import { readStored } from '../../shared/storage';
import { toast } from '../../shared/toast';
import type { Building } from './building';

/** Kept in the tab, so that what is copied in one pathway can be pasted into another. */
const CLIPBOARD = 'wardlight.pathway-clipboard';
const clipping = z.union([z.object({ pages: z.array(pathwayPage) }), z.object({ widget: anyWidget })]);

export const selectedPages = ({ content, selectedIds }: Building) =>
  content.pages.filter(({ _id }) => selectedIds.includes(_id));

/** Adds pages as they are arranged, in the first free place below the selected page. */
export function addPages(building: Building, pages: PathwayPage[]): string[] {
  const { content, session } = building;
  const [anchor = content.pages.at(-1)] = selectedPages(building);
  const shift = {
    x: (anchor?.x ?? 0) - (pages[0]?.x ?? 0),
    y: (anchor ? anchor.y + PAGE_SPACING.y : 0) - Math.min(...pages.map(({ y }) => y)),
  };
  const overlaps = ({ x, y }: PathwayPage) =>
    content.pages.some(
      (old) => Math.abs(old.x - x - shift.x) < PAGE_SPACING.x && Math.abs(old.y - y - shift.y) < PAGE_SPACING.y - 30,
    );
  while (pages.some(overlaps)) shift.x += PAGE_SPACING.x;
  const moved = pages.map((page) => ({ ...page, x: page.x + shift.x, y: page.y + shift.y }));
  session.do(...moved.map((page) => ({ type: 'PathwayPageAdded' as const, data: { page } })));
  return pages.map(({ _id }) => _id);
}

export const addBlankPage = (building: Building) =>
  addPages(building, [newPage(randomId(), { originPoint: building.content.pages.length === 0 })])[0] ?? '';

export function addWidget(building: Building, template: Widget): void {
  const [page] = selectedPages(building);
  if (!page) return;
  const widget = withNewIds(template, randomId);
  building.session.do({ type: 'PathwayWidgetAdded', data: { pageId: page._id, index: page.widgets.length, widget } });
  building.show(page._id, widget._id);
}

export function removePages(building: Building): void {
  building.session.do(
    ...selectedPages(building).map(({ _id }) => ({ type: 'PathwayPageRemoved' as const, data: { pageId: _id } })),
  );
  building.select([]);
}

export function copy(copied: z.infer<typeof clipping>): void {
  if ('pages' in copied && copied.pages.length === 0) return;
  sessionStorage.setItem(CLIPBOARD, JSON.stringify(copied));
  toast(`Copied ${'pages' in copied ? plural(copied.pages.length, 'page') : 'the widget'}.`);
}

export function paste(building: Building): void {
  const copied = readStored(sessionStorage, CLIPBOARD, clipping);
  if (!copied) return toast('Copy a page or a widget first.');
  if ('widget' in copied) return addWidget(building, copied.widget);
  const ids = addPages(building, copiesOf(copied.pages, randomId));
  building.show(ids[0] ?? '');
  building.select(ids);
}

export function link({ content, session }: Building, pageId: string, optionId: string, linksTo: string): void {
  for (const widget of content.pages.find(({ _id }) => _id === pageId)?.widgets ?? []) {
    if (widget.id !== 'Option' || !widget.options.some(({ _id }) => _id === optionId)) continue;
    const options = widget.options.map((option) => (option._id === optionId ? { ...option, linksTo } : option));
    session.do({ type: 'PathwayWidgetEdited', data: { pageId, widget: { ...widget, options } } });
  }
}
