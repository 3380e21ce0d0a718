import { Button, ButtonGroup, Callout } from '@blueprintjs/core';
import { ClipboardIcon, LayoutHierarchyIcon, PlusIcon, RedoIcon, UndoIcon } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useReactFlow } from '@xyflow/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { Link } from 'react-router';
import { submitPathway, type DraftRow } from '#pathways/contract';
import { describeDraftEvent, errorsIn, hasTarget, wordsOf } from '#pathways/domain';
import { Badge } from '../../shared/badge';
import { Failure } from '../../shared/failure';
import { Status } from '../standing';
import { SubmitDialog } from '../submit-dialog';
import { addBlankPage, copy, paste, removePages, selectedPages } from './actions';
import { useBuilding, type Building } from './building';
import type { DraftView } from './draft-session';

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
  view: DraftView;
  row: DraftRow | undefined;
  others: readonly string[];
  onShowChecks: () => void;
}

export function Toolbar({ id, view, row, others, onShowChecks }: Props) {
  const building = useBuilding();
  const { session, content, findings, show } = building;
  const flow = useReactFlow();
  const [submitting, setSubmitting] = useState<number>();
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
            {view.isSaved ? 'Saved' : view.failure ? 'Not saved yet' : 'Saving…'}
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
          <Button intent="primary" text="Submit for review" onClick={() => void submit()} />
        </div>
      </div>
      <Failure error={view.failure ?? tidying.error} />
      {view.clashes.map((clash, index) => (
        <Callout key={index} intent="danger" role="alert">
          <p>
            {clash.why} Not saved: you {describeDraftEvent(clash.edit)}.
          </p>
          {'widget' in clash.edit.data && <p className="as-typed">Yours: {wordsOf(clash.edit.data.widget)}</p>}
          <div className="cluster">
            <Button text="Drop mine" onClick={() => session.settle(clash, 'theirs')} />
            {hasTarget(content, clash.edit) && (
              <Button text="Use mine instead" onClick={() => session.settle(clash, 'mine')} />
            )}
          </div>
        </Callout>
      ))}
      {submitting && (
        <SubmitDialog call={submitPathway} id={id} draftVersion={submitting} onClose={() => setSubmitting(undefined)} />
      )}
    </>
  );
}
