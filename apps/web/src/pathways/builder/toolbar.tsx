import { Button, ButtonGroup } from '@blueprintjs/core';
import { ClipboardIcon, LayoutHierarchyIcon, PlusIcon, RedoIcon, UndoIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useReactFlow } from '@xyflow/react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { submitPathway, type DraftRow } from '#pathways/contract';
import { errorsIn } from '#pathways/domain';
import { Badge } from '../../shared/badge';
import { Failure } from '../../shared/failure';
import { Status } from '../standing';
import { SubmitDialog } from '../submit-dialog';
import { addBlankPage, copy, paste, removePages, selectedPages } from './actions';
import { useBuilding, type Building } from './building';

/** Inside a field these keys keep their usual meaning. */
function useShortcuts(building: Building): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target as Element;
    if (target.closest('input, textarea, select, [contenteditable], [role=dialog]')) return;
    const name = `${event.ctrlKey || event.metaKey ? '^' : ''}${event.shiftKey ? '+' : ''}${event.key.toLowerCase()}`;
    const action = {
      '^z': () => building.session.step('undo'),
      '^+z': () => building.session.step('redo'),
      '^y': () => building.session.step('redo'),
      '^c': getSelection()?.toString() ? undefined : () => copy({ pages: selectedPages(building) }),
      '^v': () => paste(building),
      delete: target.closest('.builder-canvas') ? () => removePages(building) : undefined,
    }[name];
    if (action) event.preventDefault();
    action?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

interface Props {
  id: string;
  row: DraftRow | undefined;
  others: readonly string[];
  onShowChecks: () => void;
  children: ReactNode;
}

export function Toolbar({ id, row, others, onShowChecks, children }: Props) {
  const building = useBuilding();
  const { session, view, content, findings, show } = building;
  const flow = useReactFlow();
  const [submitting, setSubmitting] = useState<number>();
  const waitsForUser = view.withheld.length + view.unmerged.length > 0;
  useShortcuts(building);

  const tidying = useMutation({
    async mutationFn() {
      const places = (await import('./auto-layout')).placesFor(session.view.content.pages);
      session.do({ type: 'PathwayPagesMoved', data: { places } });
      requestAnimationFrame(() => void flow.fitView({ maxZoom: 0.9 }));
    },
  });
  async function submit() {
    if (errorsIn(findings).length > 0) return onShowChecks();
    await session.sync();
    if (session.view.isSaved) setSubmitting(session.view.version);
  }

  return (
    <>
      <div className="stack tight">
        <div className="cluster">
          <Link to="/Dashboard">← All</Link>
          <h2>{content.details.title}</h2>
          {row && <Status {...row} />}
          {row && row.status !== 'draft' && <Link to={`/PathwaysForReview?id=${id}`}>Review and versions</Link>}
          <span role="status" aria-label="Saving" className="muted">
            {view.isSaved ? 'Saved' : view.failure || waitsForUser ? 'Not saved yet' : 'Saving…'}
          </span>
          {others.length > 0 && <Badge tone="caution">Also here: {others.join(', ')}</Badge>}
        </div>
        <div className="cluster">
          <ButtonGroup>
            <Button
              icon={<UndoIcon />}
              aria-label="Undo"
              disabled={!view.canUndo}
              onClick={() => session.step('undo')}
            />
            <Button
              icon={<RedoIcon />}
              aria-label="Redo"
              disabled={!view.canRedo}
              onClick={() => session.step('redo')}
            />
          </ButtonGroup>
          <Button icon={<PlusIcon />} text="Add a page" onClick={() => show(addBlankPage(building))} />
          <Button icon={<ClipboardIcon />} text="Paste" onClick={() => paste(building)} />
          <Button
            icon={<LayoutHierarchyIcon />}
            text="Lay out"
            loading={tidying.isPending}
            onClick={() => tidying.mutate()}
          />
          <Button intent="primary" text="Submit for review" disabled={waitsForUser} onClick={() => void submit()} />
          {waitsForUser && <span className="muted">Settle what is not saved before you submit.</span>}
        </div>
      </div>
      <Failure error={view.failure ?? tidying.error} />
      {children}
      {submitting && (
        <SubmitDialog call={submitPathway} id={id} draftVersion={submitting} onClose={() => setSubmitting(undefined)} />
      )}
    </>
  );
}
