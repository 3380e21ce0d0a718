import { dequal } from 'dequal';
import { kindOf, type PathwayEdition, type PathwayPage, type Widget } from '#pathways/contract';
import { titleOf, widgetsIn } from './content.js';
import { printedDetails, printedIn } from './printing.js';

/** One difference, in words. If they are the same, the change is to format, a setting or a file. */
export interface Change {
  readonly where: string;
  readonly pageId: string | null;
  readonly before: string;
  readonly after: string;
}

/** What a reader would see of a widget. */
const substanceOf = ({ media }: PathwayEdition, widget: Widget) => ({
  ...widget,
  completed: false,
  updated: false,
  file: media.find(({ id }) => id === kindOf(widget.id).media?.(widget).id),
});

/** Marks each widget that differs from the live version's. */
export function markUpdates(edition: PathwayEdition, live: PathwayEdition | null): PathwayEdition {
  const before = new Map(live ? widgetsIn(live.pages).map((widget) => [widget._id, substanceOf(live, widget)]) : []);
  const mark = (widget: Widget) => ({
    ...widget,
    updated: live !== null && !dequal(before.get(widget._id), substanceOf(edition, widget)),
  });
  return { ...edition, pages: edition.pages.map((page) => ({ ...page, widgets: page.widgets.map(mark) })) };
}

interface Part extends Pick<Change, 'where' | 'pageId'> {
  readonly words: string;
  readonly substance: unknown;
}

function partsOf(edition: PathwayEdition | null): Map<string, Part> {
  if (!edition) return new Map();
  const { details, pages } = edition;
  const titles = new Map(pages.map((page) => [page._id, `"${titleOf(page)}"`]));
  const ofPage = (page: PathwayPage): [string, Part][] => {
    const { _id: pageId, originPoint, conclusion, widgets } = page;
    const roles = [titleOf(page), originPoint && 'the origin', conclusion && 'a conclusion'].filter(Boolean).join(', ');
    const words = `${roles}\nHolds: ${widgets.map(({ id }) => kindOf(id).label).join(', ')}`;
    return [
      [pageId, { where: titleOf(page), pageId, words, substance: [words, widgets.map(({ _id }) => _id)] }],
      ...widgets.map((widget): [string, Part] => [
        widget._id,
        {
          where: `${titleOf(page)} · ${kindOf(widget.id).label}`,
          pageId,
          substance: substanceOf(edition, widget),
          words: printedIn(edition, widget, (id) => titles.get(id ?? '') ?? 'nowhere')
            .flatMap((part) => (typeof part === 'string' ? part : part.map((row) => row.join(' | '))))
            .join('\n'),
        },
      ]),
    ];
  };
  const words = [details.title, ...printedDetails(details), details.searchTerms].join('\n');
  return new Map([
    ['details', { where: 'Details', pageId: null, words, substance: details }],
    ...pages.flatMap(ofPage),
  ]);
}

/** Everything that differs, apart from where pages sit on the canvas. */
export function changesBetween(live: PathwayEdition | null, submitted: PathwayEdition): Change[] {
  const [before, after] = [partsOf(live), partsOf(submitted)];
  return [...new Map([...after, ...before, ...after])].flatMap(([key, { where, pageId }]) => {
    const [was, is] = [before.get(key), after.get(key)];
    if (dequal(was?.substance, is?.substance)) return [];
    return [{ where, pageId, before: was?.words ?? '', after: is?.words ?? '' }];
  });
}
