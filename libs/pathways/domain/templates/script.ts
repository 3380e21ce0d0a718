import { groupBy } from '#kernel';
import { richTextOf, type RichText } from '#kernel/rich-text';
import { newOption, newWidget } from '#pathways/contract';
import type { DoseLine, PathwayPage, Widget, WidgetOf, WidgetType } from '#pathways/contract';
import { newPage, settled } from '../content.js';
import { Graph } from '../graph.js';

/** Pages by key, the first being where they begin. An option names a key, or is left for the builder to link. */
export type Script = Record<string, readonly [title: string, ...widgets: Widget[]]>;

export const PAGE_SPACING = { x: 270, y: 170 };

export const part = <Type extends WidgetType>(type: Type, given: Partial<WidgetOf<Type>> = {}) =>
  newWidget(type, () => '', given);

/** A first line, and a list under it. */
export function listed(first: string, items: string[]): RichText {
  const bullets = items.flatMap((insert) => [{ insert }, { insert: '\n', attributes: { list: 'bullet' as const } }]);
  return { ops: [...richTextOf(first).ops, ...bullets] };
}

export const say = (
  type: 'Alert' | 'AllergyInfo' | 'Header' | 'InfoBox' | 'LongDescription' | 'Ongoing approval',
  first: string,
  ...items: string[]
): Widget => part(type, { text: listed(first, items) });

export const options = (links: Record<string, string | null>) =>
  part('Option', { options: Object.entries(links).map(([text, key]) => newOption('', text, key)) });

export const ask = (question: string, links: Record<string, string | null>, ...hints: string[]): Widget[] => [
  part('Question', { text: richTextOf(question), secondaryText: listed('', hints) }),
  options(links),
];

export const calculate = (name: string) => part('Calculator', { calculatorSettings: { name } });

export const treat = (source: string, lines: DoseLine[], note = '', doseOption = 5) =>
  part('Treatment', { secondaryText: richTextOf(note), treatmentSettings: { doseOption, lines, source } });

export const approval = (drugs: string[], allowSelection = false) =>
  part('ApprovalCode', {
    approvalCodeSettings: {
      healthService: '',
      approvalDrugs: drugs.map((approvedDrug) => ({ approvedDrug, approvalDuration: 2 })),
      allowSelection,
    },
  });

export function withNewIds<Some extends Widget>(widget: Some, newId: () => string): Some {
  const own = widget.id === 'Option' ? { options: widget.options.map((each) => ({ ...each, _id: newId() })) } : {};
  return { ...widget, ...own, _id: newId() };
}

/** A script's pages, in rows by their distance from the first. `idsOn` gives the ids of one page and what it holds. */
export function pagesFrom(
  script: Script,
  newId: () => string,
  idsOn: (key: string) => () => string = () => newId,
): PathwayPage[] {
  const ids = new Map(Object.keys(script).map((key) => [key, idsOn(`${key} page`)()]));
  const linked = (widget: Widget): Widget =>
    widget.id === 'Option'
      ? {
          ...widget,
          options: widget.options.map((each) => ({ ...each, linksTo: ids.get(each.linksTo ?? '') ?? null })),
        }
      : widget;
  const pages = Object.entries(script).map(([key, [title, ...widgets]]) => {
    const next = idsOn(key);
    return newPage(ids.get(key) ?? '', { title, widgets: widgets.map((widget) => linked(withNewIds(widget, next))) });
  });

  const graph = new Graph(pages);
  const ordered = [...new Set([...graph.from(pages[0]).keys(), ...pages])];
  const depths = new Map<PathwayPage, number>();
  for (const [index, page] of ordered.entries()) {
    const above = graph.links.filter(({ from, to }) => to === page && ordered.indexOf(from) < index);
    depths.set(page, Math.max(0, ...above.map(({ from }) => (depths.get(from) ?? 0) + 1)));
  }
  const rows = groupBy(ordered, (page) => depths.get(page) ?? 0);
  return [...rows].flatMap(([depth, row]) =>
    row.map((page, column) =>
      settled({ ...page, x: (column - (row.length - 1) / 2) * PAGE_SPACING.x, y: depth * PAGE_SPACING.y }),
    ),
  );
}
