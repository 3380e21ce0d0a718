import { Callout } from '@blueprintjs/core';
import { use, useEffect, useState } from 'react';
import { MeContext } from '../me';
import { ChangedFacts, Clashes } from './clashes';
import { FieldLabels } from './field-labels';
import { nameInWords, sideInWords } from './in-words';
import type { DraftState } from './use-draft';

/** Says that a draft was restored, and shows whatever must be settled before it is saved. */
export function DraftNotices({ draft, isSaving }: { draft: DraftState; isSaving: boolean }) {
  const timeZone = use(MeContext)?.healthService.timeZone;
  const labels = use(FieldLabels);
  // The fields note their labels only once they are drawn.
  const [areLabelsKnown, setAreLabelsKnown] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => setAreLabelsKnown(true));
    return () => cancelAnimationFrame(frame);
  }, []);

  const clashes = draft.clashes.map(({ paths, theirs, mine }) => {
    const side = (values: unknown[], others: unknown[]) =>
      paths
        .map((path, at) => sideInWords(values[at], others[at], { timeZone, options: labels.get(path)?.options }))
        .join(' ')
        .trim();
    return {
      label: paths.map((path) => labels.get(path)?.label ?? nameInWords(path)).join(', '),
      theirs: side(theirs, mine),
      mine: side(mine, theirs),
      onSettle: (chosen: 'mine' | 'theirs') => draft.settle(paths, chosen),
    };
  });
  return (
    <>
      {draft.isRestored && (
        <Callout compact icon={null} intent="primary" className="no-print">
          Your unsaved draft is restored. Cancel discards it.
        </Callout>
      )}
      {/* While it is being saved, the change that arrives is most likely the user's own. */}
      {areLabelsKnown && !isSaving && <Clashes clashes={clashes} />}
      {!isSaving && <ChangedFacts facts={draft.changedFacts} onRead={draft.acknowledge} />}
    </>
  );
}
