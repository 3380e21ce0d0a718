import { unique } from '#kernel';
import { plainTextOf } from '#kernel/rich-text';
import { kindOf, type Option, type PathwayPage, type Printed, type Widget } from '#pathways/contract';

export type Pages = readonly PathwayPage[];

/** A page's options, which are its connections. */
export const linksOf = ({ widgets }: PathwayPage): Option[] =>
  widgets.flatMap((widget) => (widget.id === 'Option' ? widget.options : []));

export const originOf = (pages: Pages) => pages.find((page) => page.originPoint);

export const widgetsIn = (pages: Pages) => pages.flatMap((page) => page.widgets);

export const drugsOf = (widget: Widget) => kindOf(widget.id).drugs?.(widget) ?? [];

export const mediaIdsIn = (pages: Pages) =>
  unique(widgetsIn(pages).flatMap((widget) => kindOf(widget.id).media?.(widget).id ?? []));

/** Its own title, or else its first heading or question. */
export function titleOf({ title, widgets }: PathwayPage): string {
  if (title) return title;
  const first = widgets.find(({ id }) => id === 'Header' || id === 'Question');
  return (
    (first
      ? plainTextOf(first.text)
          .slice(0, 200)
          .replace(/\p{Cs}/u, '')
      : '') || 'Untitled page'
  );
}

/** All that a widget says, apart from its options. */
export const printedOf = (widget: Widget): Printed[] =>
  [plainTextOf(widget.text), ...(kindOf(widget.id).print?.(widget) ?? []), plainTextOf(widget.secondaryText)].filter(
    (part) => part !== '',
  );

export const wordsOf = (widget: Widget) =>
  printedOf(widget)
    .flatMap((part) => (typeof part === 'string' ? part : part.map((row) => row.join(' | '))))
    .join('\n');

/** A widget whose options know their page and their order. */
export function placed(widget: Widget, pageId: string): Widget {
  if (widget.id !== 'Option') return widget;
  return { ...widget, options: widget.options.map((option, index) => ({ ...option, linksFrom: pageId, index })) };
}

export const settled = (page: PathwayPage): PathwayPage => ({
  ...page,
  widgets: page.widgets.map((widget) => placed(widget, page._id)),
});

export const newPage = (_id: string, given: Partial<PathwayPage> = {}): PathwayPage =>
  settled({ _id, title: '', x: 0, y: 0, originPoint: false, conclusion: false, widgets: [], ...given });

export const idsIn = (pages: Pages) =>
  pages.flatMap((page) => [page, ...page.widgets, ...linksOf(page)].map(({ _id }) => _id));

/** A copy with `change` applied to every piece of text in it, ids too. */
export function mapTexts<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (_, each: unknown) =>
    typeof each === 'string' ? change(each) : each,
  ) as Value;
}

/** Copies with ids of their own. Links among them lead to the copies, and other links stay. */
export function copiesOf(pages: Pages, newId: () => string): PathwayPage[] {
  const ids = new Map(idsIn(pages).map((id) => [id, newId()]));
  return mapTexts(pages, (text) => ids.get(text) ?? text).map((page) => ({ ...page, originPoint: false }));
}

/** "ceftriaxone IV" is a drug and a route. */
export function splitRoute(text: string): { drug: string; route: string | null } {
  const [, drug = text, route] = /^(.*\S)\s+(PO|IV|IM|SC|TOP|PR)$/i.exec(text) ?? [];
  return { drug, route: route?.toUpperCase() ?? null };
}
