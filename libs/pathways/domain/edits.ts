import type { Edit, PathwayContent, PathwayPage, Widget } from '#pathways/contract';
import { originOf, placed, settled } from './content.js';

const except = <Item extends { _id: string }>(items: Item[], id: string) => items.filter(({ _id }) => _id !== id);

const inserted = (widgets: Widget[], index: number, widget: Widget) => {
  const others = except(widgets, widget._id);
  return [...others.slice(0, index), widget, ...others.slice(index)];
};

/** Pages that an edit does not touch keep their identity, which is what keeps the canvas quick. */
export function applyEdit<Content extends PathwayContent>(content: Content, { type, data }: Edit): Content {
  const eachPage = (change: (page: PathwayPage) => PathwayPage) => ({ ...content, pages: content.pages.map(change) });
  const onPage = (pageId: string, change: (page: PathwayPage) => Partial<PathwayPage>) =>
    eachPage((page) => (page._id === pageId ? { ...page, ...change(page) } : page));

  switch (type) {
    case 'PathwayDescribed':
      return { ...content, details: data.details };
    case 'PathwayPageAdded': {
      const others = except(content.pages, data.page._id);
      const originPoint = data.page.originPoint && !originOf(others);
      return { ...content, pages: [...others, settled({ ...data.page, originPoint })] };
    }
    case 'PathwayPageDescribed':
      return onPage(data.pageId, () => ({ title: data.title, conclusion: data.conclusion }));
    case 'PathwayPagesMoved': {
      const places = new Map(data.places.map((place) => [place._id, place]));
      return eachPage((page) => (places.has(page._id) ? { ...page, ...places.get(page._id) } : page));
    }
    case 'PathwayPageRemoved':
      return { ...content, pages: except(content.pages, data.pageId) };
    case 'PathwayOriginChosen':
      return eachPage((page) =>
        page.originPoint === (page._id === data.pageId) ? page : { ...page, originPoint: !page.originPoint },
      );
    case 'PathwayWidgetAdded':
      return onPage(data.pageId, ({ widgets }) => ({
        widgets: inserted(widgets, data.index, placed(data.widget, data.pageId)),
      }));
    case 'PathwayWidgetEdited':
      return onPage(data.pageId, ({ widgets }) => ({
        widgets: widgets.map((widget) => (widget._id === data.widget._id ? placed(data.widget, data.pageId) : widget)),
      }));
    case 'PathwayWidgetMoved':
      return onPage(data.pageId, ({ widgets }) => {
        const moved = widgets.find(({ _id }) => _id === data.widgetId);
        return moved ? { widgets: inserted(widgets, data.index, moved) } : {};
      });
    case 'PathwayWidgetRemoved':
      return onPage(data.pageId, ({ widgets }) => ({ widgets: except(widgets, data.widgetId) }));
  }
}

/** The page and widget that an edit is to, as they are before it. */
export function targetOf({ pages }: PathwayContent, { data }: Edit) {
  const page = 'pageId' in data ? pages.find(({ _id }) => _id === data.pageId) : undefined;
  const widgetId = 'widget' in data ? data.widget._id : 'widgetId' in data ? data.widgetId : undefined;
  const index = page?.widgets.findIndex(({ _id }) => _id === widgetId) ?? -1;
  return { page, index, widget: page?.widgets[index] };
}

/** The edit that undoes `edit`, given the content before it. Undefined if it would change nothing. */
export function inverseOf(content: PathwayContent, edit: Edit): Edit | undefined {
  const { page, widget, index } = targetOf(content, edit);
  const { type, data } = edit;
  switch (type) {
    case 'PathwayDescribed':
      return { type, data: { details: content.details } };
    case 'PathwayPageAdded':
      return { type: 'PathwayPageRemoved', data: { pageId: data.page._id } };
    case 'PathwayPageDescribed':
      return page && { type, data: { pageId: page._id, title: page.title, conclusion: page.conclusion } };
    case 'PathwayPagesMoved': {
      const ids = new Set(data.places.map(({ _id }) => _id));
      return { type, data: { places: content.pages.flatMap(({ _id, x, y }) => (ids.has(_id) ? { _id, x, y } : [])) } };
    }
    case 'PathwayPageRemoved':
      return page && { type: 'PathwayPageAdded', data: { page } };
    case 'PathwayOriginChosen':
      return { type, data: { pageId: originOf(content.pages)?._id ?? null } };
    case 'PathwayWidgetAdded':
      return { type: 'PathwayWidgetRemoved', data: { pageId: data.pageId, widgetId: data.widget._id } };
    case 'PathwayWidgetEdited':
      return widget && { type, data: { pageId: data.pageId, widget } };
    case 'PathwayWidgetMoved':
      return widget && { type, data: { ...data, index } };
    case 'PathwayWidgetRemoved':
      return widget && { type: 'PathwayWidgetAdded', data: { pageId: data.pageId, index, widget } };
  }
}

/** The items whose content an edit replaces. Moving a page or a widget loses nobody's work, so it has none. */
export function itemsOf(content: PathwayContent, edit: Edit): string[] {
  const { type, data } = edit;
  switch (type) {
    case 'PathwayDescribed':
      return ['details'];
    case 'PathwayOriginChosen':
      return ['origin'];
    case 'PathwayPageAdded':
      return [data.page._id];
    case 'PathwayPageDescribed':
      return [data.pageId];
    case 'PathwayPageRemoved':
      return [data.pageId, ...(targetOf(content, edit).page?.widgets.map(({ _id }) => _id) ?? [])];
    case 'PathwayWidgetAdded':
    case 'PathwayWidgetEdited':
      return [data.widget._id];
    case 'PathwayWidgetRemoved':
      return [data.widgetId];
    case 'PathwayPagesMoved':
    case 'PathwayWidgetMoved':
      return [];
  }
}
