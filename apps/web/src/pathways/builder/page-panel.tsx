import { Button, Callout } from '@blueprintjs/core';
import { DuplicateIcon, EditIcon, TrashIcon } from '@blueprintjs/icons';
import { useMemo } from 'react';
import { itemOf } from '#media/contract';
import { kindOf, type PathwayPage } from '#pathways/contract';
import { BREADCRUMBS, Graph, linksOf, titleOf } from '#pathways/domain';
import { Badge } from '../../shared/badge';
import { CheckField, TextField } from '../../shared/form/fields';
import { Reorderable } from '../../shared/reorderable';
import { FollowingContext, PREVIEW } from '../follow/following';
import { PageView } from '../follow/page-view';
import { copy, removePages } from './actions';
import { Autosaved } from './autosaved';
import { useBuilding } from './building';
import { Palette } from './palette';
import { WidgetEditor } from './widget-editor';

const SHOWN_CRUMBS = 6;

export function Breadcrumb({ pageId }: { pageId: string }) {
  const { content, show } = useBuilding();
  const { state, route } = useMemo(() => new Graph(content.pages).breadcrumb(pageId), [content.pages, pageId]);
  return (
    <nav aria-label="Breadcrumb" className="cluster crumbs">
      <Badge tone={state === 'orphaned' || state === 'notFound' ? 'danger' : 'plain'}>{BREADCRUMBS[state]}</Badge>
      {route.length > SHOWN_CRUMBS && <span className="muted">{route.length - SHOWN_CRUMBS} earlier steps ›</span>}
      {route.slice(-SHOWN_CRUMBS).map(({ from, option }) => (
        <button key={option._id} type="button" className="fault-link" onClick={() => show(from._id)}>
          {titleOf(from)}: {option.text} ›
        </button>
      ))}
    </nav>
  );
}

export function PagePanel({ page }: { page: PathwayPage }) {
  const building = useBuilding();
  const { session, findings, media, widgetId, show } = building;
  const { _id: pageId, widgets } = page;
  const faultsOf = (id: string | null) =>
    findings
      .filter((each) => each.pageId === pageId && each.widgetId === id)
      .map(({ severity, message }, index) => (
        <Callout key={index} compact intent={severity === 'error' ? 'danger' : 'warning'}>
          {message}
        </Callout>
      ));
  const choose = (optionId: string) => show(linksOf(page).find(({ _id }) => _id === optionId)?.linksTo ?? pageId);

  return (
    <>
      <Autosaved at={{ pageId, widgetId: null }}>
        {(form) => (
          <>
            <TextField form={form} name="title" label="Page title" />
            <CheckField form={form} name="conclusion" label="The pathway may end here without a treatment" />
          </>
        )}
      </Autosaved>
      <div className="cluster">
        {!page.originPoint && (
          <Button
            size="small"
            text="Make it the origin"
            onClick={() => session.do({ type: 'PathwayOriginChosen', data: { pageId } })}
          />
        )}
        <Button size="small" icon={<DuplicateIcon />} text="Copy page" onClick={() => copy({ pages: [page] })} />
        <Button size="small" icon={<TrashIcon />} text="Remove page" onClick={() => removePages(building)} />
      </div>
      {faultsOf(null)}
      <FollowingContext value={{ media: media.map(itemOf), choose, bedside: PREVIEW }}>
        <Reorderable
          label="Widgets"
          items={widgets}
          keyOf={({ _id }) => _id}
          nameOf={({ id, completed }) => `${kindOf(id).label}${completed ? ' (finished)' : ''}`}
          onMove={(from, index) =>
            session.do({ type: 'PathwayWidgetMoved', data: { pageId, widgetId: widgets[from]?._id ?? '', index } })
          }
          actions={(widget) => (
            <>
              <Button
                variant="minimal"
                size="small"
                icon={<DuplicateIcon />}
                aria-label="Copy widget"
                onClick={() => copy({ widget })}
              />
              <Button
                variant="minimal"
                size="small"
                icon={<TrashIcon />}
                aria-label="Remove widget"
                onClick={() => session.do({ type: 'PathwayWidgetRemoved', data: { pageId, widgetId: widget._id } })}
              />
              <Button
                size="small"
                icon={<EditIcon />}
                text={widget._id === widgetId ? 'Done' : 'Edit'}
                aria-expanded={widget._id === widgetId}
                onClick={() => show(pageId, widget._id === widgetId ? null : widget._id)}
              />
            </>
          )}
        >
          {(widget) => (
            <>
              {widget._id === widgetId && (
                <div className="widget-editor">
                  <WidgetEditor pageId={pageId} widget={widget} />
                </div>
              )}
              <PageView page={{ ...page, widgets: [widget] }} />
              {faultsOf(widget._id)}
            </>
          )}
        </Reorderable>
      </FollowingContext>
      <Palette />
    </>
  );
}
