import { Refusal } from '#kernel';
import type { DraftEvent, Edit, PathwayContent, PathwayDraft } from '#pathways/contract';
import { requireUndeleted } from './draft.js';

export const isBehind = ({ starterRevision = 1, deleted }: PathwayDraft, revision: number) =>
  !deleted && starterRevision < revision;

/** Taking a starter is ordinary edits, so that open builders follow it and its taker is its author. */
export function answerStarter(
  draft: PathwayDraft,
  starter: PathwayContent,
  revision: number,
  take: boolean,
): DraftEvent[] {
  requireUndeleted(draft);
  if (!isBehind(draft, revision))
    throw new Refusal('NO_NEWER_STARTER', 'There is no newer starter for this pathway.', 409);
  const edits: Edit[] = [
    ...draft.pages.map(({ _id: pageId }): Edit => ({ type: 'PathwayPageRemoved', data: { pageId } })),
    ...starter.pages.map((page): Edit => ({ type: 'PathwayPageAdded', data: { page } })),
    { type: 'PathwayDescribed', data: { details: starter.details } },
  ];
  return [...(take ? edits : []), { type: 'PathwayStarterAnswered', data: { revision, taken: take } }];
}
