import { dequal } from 'dequal';
import { stream, unique } from '#kernel';
import { plainTextOf } from '#kernel/rich-text';
import { calculatorNamed, requireUndeleted, unsafeNotationIn } from '#pathways/domain';
import { TOOLKIT_ITEMS, toolkitEvents } from '#toolkits/contract';
import type { ToolkitContent, ToolkitDraft, ToolkitEvent, ToolkitItem } from '#toolkits/contract';

export const toolkitStream = stream({
  kind: 'toolkit',
  noun: 'toolkit',
  events: toolkitEvents,
  beginsWith: 'ToolkitStarted',
  begin: ({ data, actor }): ToolkitDraft => ({ content: data, owner: actor, editors: [{ ...actor, version: 1 }] }),
  evolve(draft, { type, data, actor, version }) {
    if (type !== 'ToolkitRevised') return { ...draft, deleted: type === 'ToolkitDeleted' };
    const editors = [...draft.editors.filter(({ id }) => id !== actor.id), { ...actor, version }];
    return { ...draft, content: data, editors };
  },
  describe({ type, data }) {
    if (type === 'ToolkitDeleted') return 'deleted the draft';
    if (type === 'ToolkitRestored') return 'brought the draft back';
    return `${type === 'ToolkitStarted' ? 'started' : 'revised'} the toolkit "${data.title}"`;
  },
});

export function revise(draft: ToolkitDraft, content: ToolkitContent): ToolkitEvent[] {
  requireUndeleted(draft);
  return dequal(draft.content, content) ? [] : [{ type: 'ToolkitRevised', data: content }];
}

export const documentIdsIn = ({ items }: ToolkitContent) =>
  unique(items.flatMap((item) => (item.kind === 'document' ? [item.target] : [])));

export interface Targets {
  readonly pathways: readonly { id: string; title: string }[];
  readonly media: readonly { id: string; name: string }[];
}

/** What an item is called. Undefined if what it points at has gone. */
export function titleOfItem(item: ToolkitItem, { pathways, media }: Targets): string | undefined {
  switch (item.kind) {
    case 'heading':
    case 'link':
      return item.title;
    case 'text':
      return plainTextOf(item.text);
    case 'drug':
      return item.target;
    case 'calculator':
      return calculatorNamed(item.target)?.title;
    case 'pathway':
      return pathways.find(({ id }) => id === item.target)?.title;
    case 'document':
      return media.find(({ id }) => id === item.target)?.name;
  }
}

export const itemInWords = (item: ToolkitItem, targets: Targets) =>
  [titleOfItem(item, targets), item.kind === 'link' && item.target, 'note' in item && item.note]
    .filter(Boolean)
    .join(' · ');

/** What stops a toolkit from being published. */
export function toolkitFaults(
  { items, description }: ToolkitContent,
  targets: Targets,
  isDrug: (name: string) => boolean,
) {
  if (items.length === 0) return ['The toolkit is empty.'];
  const ofItems = items.flatMap((item, index) => {
    const isThere = item.kind === 'drug' ? isDrug(item.target) : Boolean(titleOfItem(item, targets));
    const faults = isThere ? unsafeNotationIn(itemInWords(item, targets)) : ['it is empty, missing or not published.'];
    return faults.map((fault) => `Item ${index + 1} (${TOOLKIT_ITEMS[item.kind]}): ${fault}`);
  });
  return [...unsafeNotationIn(description), ...ofItems];
}
