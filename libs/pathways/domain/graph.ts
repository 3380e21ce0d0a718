import type { Option, PathwayPage } from '#pathways/contract';
import { linksOf, originOf, type Pages } from './content.js';

export interface Link {
  readonly from: PathwayPage;
  readonly option: Option;
  readonly to: PathwayPage;
}

export const BREADCRUMBS = {
  origin: 'Origin point (no breadcrumb yet)',
  only: 'Only available route',
  possible: 'Possible route',
  orphaned: 'Orphaned page, a page must link to this page',
  notFound: 'Page not found',
};

/** A pathway's pages and the links that lead somewhere. No walk visits a page twice, so loops cost nothing. */
export class Graph {
  readonly byId: ReadonlyMap<string, PathwayPage>;
  readonly links: Link[];
  readonly origin: PathwayPage | undefined;
  private readonly leaving = new Map<PathwayPage, Link[]>();
  private readonly arriving = new Map<PathwayPage, Link[]>();

  constructor(pages: Pages) {
    this.byId = new Map(pages.map((page) => [page._id, page]));
    this.origin = originOf(pages);
    this.links = pages.flatMap((from) =>
      linksOf(from).flatMap((option) => {
        const to = this.byId.get(option.linksTo ?? '');
        return to ? [{ from, option, to }] : [];
      }),
    );
    for (const page of pages) for (const side of [this.leaving, this.arriving]) side.set(page, []);
    for (const link of this.links) {
      this.leaving.get(link.from)?.push(link);
      this.arriving.get(link.to)?.push(link);
    }
  }

  /** Each page that can be reached, with the last link of a shortest route to it. */
  from(start: PathwayPage | undefined, mayTake: (link: Link) => boolean = () => true) {
    const reached = new Map<PathwayPage, Link | null>(start ? [[start, null]] : []);
    for (const page of reached.keys()) {
      for (const link of this.leaving.get(page) ?? []) {
        if (!reached.has(link.to) && mayTake(link)) reached.set(link.to, link);
      }
    }
    return reached;
  }

  /** The pages from which one of `ends` can be reached. */
  leadingTo(ends: Pages): Set<PathwayPage> {
    const found = new Set(ends);
    for (const page of found) for (const { from } of this.arriving.get(page) ?? []) found.add(from);
    return found;
  }

  /** A shortest route to a page. There is another exactly when one of its links can be done without. */
  breadcrumb(pageId: string): { state: keyof typeof BREADCRUMBS; route: Link[] } {
    const page = this.byId.get(pageId);
    if (!page) return { state: 'notFound', route: [] };
    if (page === this.origin) return { state: 'origin', route: [] };
    const reached = this.from(this.origin);
    const route: Link[] = [];
    for (let link = reached.get(page); link; link = reached.get(link.from)) route.unshift(link);
    if (route.length === 0) return { state: 'orphaned', route };
    const hasOther = route.some((skipped) => this.from(this.origin, (link) => link !== skipped).has(page));
    return { state: hasOther ? 'possible' : 'only', route };
  }
}
