import { z } from 'zod';
import { isSame, mergeDraft, valueAt, withValueAt, type Clash, type Fields } from './merge-draft';

const fields = z.record(z.string(), z.unknown());

export const draftSchema = z.object({
  /** The saved values that `mine` was last laid over. What differs between the two is the user's work. */
  base: fields,
  mine: fields,
  clashes: z.array(z.array(z.string()).readonly()),
  /** The saved values from before the earliest clash that is open. */
  agreed: fields.optional(),
  /** What a decision rested on when the user last looked, by label. */
  seen: z.record(z.string(), z.string()).optional(),
  /** A try that got no answer. It is sent again just as it was, unless the user types. */
  unanswered: z.object({ input: fields, version: z.int().optional() }).optional(),
});
export type Draft = z.infer<typeof draftSchema>;

export const cleanDraft = (saved: Fields, seen?: Draft['seen']): Draft => ({
  base: saved,
  mine: saved,
  clashes: [],
  seen,
});

export const hasChanges = ({ base, mine }: Draft) => !isSame(base, mine);

export interface Merging {
  readonly edits?: object;
  readonly together?: readonly Clash[];
}

/** The draft after the saved values have changed. Only an edit can clash: an entry's defaults are mere suggestions. */
export function follow(draft: Draft, saved: Fields, { edits, together }: Merging = {}): Draft {
  const { values, clashes } = mergeDraft(draft.base, draft.mine, saved, together);
  const earlier = openClashes(draft).filter((paths) => !clashes.some((each) => isSame(each, paths)));
  const agreed = earlier.length > 0 ? draft.agreed : draft.base;
  return { ...draft, agreed, base: saved, mine: values, clashes: edits ? [...earlier, ...clashes] : [] };
}

export const openClashes = ({ base, mine, clashes }: Draft) =>
  clashes.filter((paths) => paths.some((path) => !isSame(valueAt(base, path), valueAt(mine, path))));

/** What "Use theirs" gives a field. In a list that stands alone, my changes to the other rows stay. */
export function theirsAt({ agreed, base, mine }: Draft, clash: Clash, path: string): unknown {
  const only = (values?: Fields) => ({ list: valueAt(values, path) });
  const theirs = only(base);
  const merged =
    Array.isArray(theirs.list) && clash.length === 1 ? mergeDraft(only(agreed), theirs, only(mine)) : undefined;
  return merged?.clashes.length ? merged.values.list : theirs.list;
}

export function settle(draft: Draft, clash: Clash, side: 'mine' | 'theirs'): Draft {
  const taken = side === 'theirs' ? clash : [];
  return {
    ...draft,
    mine: taken.reduce((mine, path) => withValueAt(mine, path, theirsAt(draft, clash, path)), draft.mine),
    clashes: draft.clashes.filter((paths) => !isSame(paths, clash)),
    unanswered: undefined,
  };
}

export interface ChangedFact {
  label: string;
  was: string;
  now: string;
}

export const changedFacts = (seen: Draft['seen'], now: Draft['seen']): ChangedFact[] =>
  seen && now
    ? Object.keys({ ...seen, ...now })
        .map((label) => ({ label, was: seen[label] ?? '', now: now[label] ?? '' }))
        .filter(({ was, now }) => was !== now)
    : [];
